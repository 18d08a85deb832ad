// The owner's view of the nightly backups, and the admin's way to bring a club back from one.

import { download, get, request } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { clubPath, enterClub, session } from "../../data/session.js";
import { button, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t, tn, tParts } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { toast } from "../../lib/toast.js";
import { go, loaded, panel } from "../parts.js";
import { fileName } from "./file-name.js";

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
      t("Backups"),
      loaded(backups, nightly),
      button(t("Download a backup"), save, { icon: "download" }),
      session.me.admin && restoreButton(),
    );
}

/** @param {Backups} backups */
function nightly({ nightly, folder, kept, failure }) {
  const [last] = kept;
  const failed = failure && notice("bad", t("The last backup failed. {why}", { why: failure }));
  if (!last) {
    const none = nightly ? t("No backup has been made yet.") : t("This server makes no backups by itself.");
    return [failed, h("p", none)];
  }
  const isOverdue = Date.now() - Date.parse(last.made_at) > OVERDUE;
  return [
    failed || (isOverdue && notice("bad", t("No backup has been made for more than two days."))),
    h("p", tParts("Last good backup: {when}", { when: h("b", moment(last.made_at)) })),
    h(
      "p.hint",
      tn(
        "The server keeps {count} backup, which would be lost with its disk.",
        "The server keeps {count} backups, which would be lost with its disk.",
        kept.length,
      ),
      " ",
      tParts("Now and then, copy {file} from {folder} to somewhere else, or download one here.", {
        file: h("code", last.file),
        folder: h("code", folder),
      }),
    ),
  ];
}

export const restoreButton = () => button(t("Restore a club from a backup"), restore, { icon: "upload" });

function restore() {
  /** @type {File | undefined} */
  let file;
  let isWorking = false;

  async function submit() {
    if (file && file.size > LARGEST)
      throw new Error(t("A backup of over 100 MB must be restored on the server."));
    isWorking = true;
    try {
      const sent = request("POST", "/restorations", { body: file, patience: PATIENCE });
      const club = await finished((await sent).content);
      await enterClub(club.club_id);
      toast(
        tn("{club} is back, with {count} table.", "{club} is back, with {count} tables.", club.tables, {
          club: session.club.name,
        }),
      );
      go("/");
    } finally {
      isWorking = false;
    }
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onchange({ target }) {
    file = target.files?.[0];
  }

  return formSheet(t("Restore a club"), {
    fields: () => [
      h(
        "p",
        t("The club comes back as it was then, and its sign-in links work again. No other club changes."),
      ),
      h(
        "label.drop",
        icon("upload"),
        h("b", file ? fileName(file.name) : t("Choose a backup")),
        h("input", { type: "file", onchange }),
      ),
      isWorking && h("progress", { "aria-label": t("Restoring") }),
    ],
    label: t("Restore"),
    ready: () => file !== undefined,
    submit,
  });
}
