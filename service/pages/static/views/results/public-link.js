// The link at which anybody may read an evening's or a season's standings.

import { del, items, post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { confirmed, formSheet, sheet } from "../../lib/sheet.js";
import { address, unreachableNotice } from "../club/invite.js";
import { item, list, panel } from "../parts.js";
import { toPost } from "../posting.js";

/** @typedef {{ subject: string, name: string, path: string, created_at: string }} PublicLink */

const WHAT_IT_SHOWS = t(
  "Anybody with the link can read these standings: names and scores. It shows no money, and opens nothing else.",
);

/** @type {() => Promise<PublicLink[]>} */
export const publicLinks = () => items(clubPath("/public-links"));

/** @type {(link: PublicLink) => string} */
export const addressOf = ({ path }) => address() + path;

/** @type {(path: string, link: PublicLink | undefined, changed: () => unknown) => unknown} */
export function publicLinkItem(path, link, changed) {
  const title = t("Public link");
  if (link)
    return item({
      title,
      detail: t("On: anybody with it can read the standings"),
      onclick: () => show(link, changed),
    });
  if (!may("owner")) return item({ title, detail: t("Off. An owner can make one.") });
  async function make() {
    const made = await formSheet(t("Make a public link?"), {
      fields: () => h("p", WHAT_IT_SHOWS),
      label: t("Make the link"),
      submit: () => post(`${path}/public-link`).finally(changed),
    });
    if (made) await show(made, changed);
  }
  return item({ title, detail: t("Switched off"), onclick: make });
}

/** All that is public, so that an owner need not remember where to look. */
export function publicLinksPanel() {
  const links = load(publicLinks);
  const row = (/** @type {PublicLink} */ link) =>
    item({
      title: link.name,
      detail: t("Since {day}", { day: day(link.created_at) }),
      onclick: () => show(link, links.reload),
    });
  return () => links.value?.length > 0 && panel(t("Public standings"), list(links.value.map(row)));
}

/** @type {(link: PublicLink, changed: () => unknown) => Promise<unknown>} */
function show(link, changed) {
  const { subject } = link;
  const path = subject.startsWith("tn_") ? `/tournaments/${subject}` : clubPath(`/seasons/${subject}`);
  const href = addressOf(link);
  const code = load(() => post("/qr-codes", { text: href }));
  const title = t("Standings");
  const frame = `<iframe src="${href}" title="${title}" width="100%" height="600" style="border: 0"></iframe>`;
  const revoke = () =>
    confirmed(
      t("Switch off the public link?"),
      t(
        "It stops working at once, wherever it was posted or embedded. A new link will have another address.",
      ),
      t("Switch it off"),
      () => del(`${path}/public-link`).finally(changed),
    );
  return sheet(t("Public link"), (/** @type {() => void} */ close) => [
    h("p", WHAT_IT_SHOWS),
    unreachableNotice(),
    toPost(t("The public link"), href, 2),
    h("a", { href: link.path, target: "_blank", rel: "noopener" }, t("See it as others will")),
    code.value &&
      disclosure(
        t("QR code"),
        h("img.qr-code", { src: code.value.image, alt: t("QR code of the public link") }),
      ),
    disclosure(t("Embed it in the club's site"), toPost(t("The code to embed"), frame, 4)),
    may("owner") && button(t("Switch off"), async () => (await revoke()) && close(), { kind: "quiet" }),
  ]);
}
