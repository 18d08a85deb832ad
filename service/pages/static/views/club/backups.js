// The owner's view of the nightly backups, and the admin's way to bring a club back from one.

import { download, get, request } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { clubPath, enterClub, session } from "../../data/session.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, plural } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { go, loaded, panel } from "../parts.js";

const OVERDUE = 2 * 24 * 60 * 60 * 1000;
const LARGEST = 100 * 2 ** 20;
const PATIENCE = 10 * 60 * 1000;

/**
 * @typedef {object} Backups
 * @property {boolean} nightly
 * @property {string} folder
 * @property {{ file: string, made_at: string }[]} kept
 * @property {string | null} failure
 */

export function backupsPanel() {
  const backups = load(() => get(clubPath("/backups")));
  const save = () => download(clubPath("/backup"), "backup.jsonl.gz");
  return () =>
    panel(
      "Backups",
      loaded(backups, nightly),
      button("Download a backup", save, { icon: "download" }),
      session.me.admin && restoreButton(),
    );
}

/** @param {Backups} backups */
function nightly({ nightly, folder, kept, failure }) {
  const [last] = kept;
  const failed = failure && notice("bad", `The last backup failed. ${failure}`);
  if (!last) {
    const none = nightly ? "No backup has been made yet." : "This server makes no backups by itself.";
    return [failed, h("p", none)];
  }
  const isOverdue = Date.now() - Date.parse(last.made_at) > OVERDUE;
  return [
    failed || (isOverdue && notice("bad", "No backup has been made for more than two days.")),
    h("p", "Last good backup: ", h("b", moment(last.made_at))),
    h(
      "p.hint",
      `The server keeps ${plural(kept.length, "backup")}, which would be lost with its disk. `,
      `Now and then, copy ${last.file} from ${folder} to somewhere else, or download one here.`,
    ),
  ];
}

export const restoreButton = () => button("Restore a club from a backup", restore, { icon: "upload" });

function restore() {
  /** @type {File | undefined} */
  let file;
  let isWorking = false;

  async function submit() {
    if (file && file.size > LARGEST)
      throw new Error("A backup of over 100 MB must be restored on the server.");
    isWorking = true;
    try {
      const sent = request("POST", "/restorations", { body: file, patience: PATIENCE });
      const club = await finished((await sent).content);
      await enterClub(club.club_id);
      toast(`${session.club.name} is back, with ${plural(club.tables, "table")}.`);
      go("/");
    } finally {
      isWorking = false;
    }
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    file = target.files?.[0];
  }

  return formSheet("Restore a club", {
    fields: () => [
      h("p", "The club comes back as it was then, and its sign-in links work again. No other club changes."),
      h(
        "label.drop",
        icon("upload"),
        h("b", file?.name ?? "Choose a backup"),
        h("input", { type: "file", onchange }),
      ),
      isWorking && h("progress", { "aria-label": "Restoring" }),
    ],
    label: "Restore",
    ready: () => file !== undefined,
    submit,
  });
}
