// The link at which anybody may read an evening's or a season's standings.

import { del, items, post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { confirmed, formSheet, sheet } from "../../lib/sheet.js";
import { address, unreachableNotice } from "../club/invite.js";
import { item, list, panel } from "../parts.js";
import { toPost } from "../posting.js";

/** @typedef {{ subject: string, name: string, path: string, created_at: string }} PublicLink */

const WHAT_IT_SHOWS =
  "Anybody with the link can read these standings: names and scores. It shows no money, and opens nothing else.";

/** @type {() => Promise<PublicLink[]>} */
export const publicLinks = () => items(clubPath("/public-links"));

/** @type {(link: PublicLink) => string} */
export const addressOf = ({ path }) => address() + path;

/** @type {(path: string, link: PublicLink | undefined, changed: () => unknown) => unknown} */
export function publicLinkItem(path, link, changed) {
  const title = "Public link";
  if (link)
    return item({
      title,
      detail: "On: anybody with it can read the standings",
      onclick: () => show(link, changed),
    });
  if (!may("owner")) return item({ title, detail: "Off. An owner can make one." });
  async function make() {
    const made = await formSheet("Make a public link?", {
      fields: () => h("p", WHAT_IT_SHOWS),
      label: "Make the link",
      submit: () => post(`${path}/public-link`).finally(changed),
    });
    if (made) await show(made, changed);
  }
  return item({ title, detail: "Off", onclick: make });
}

/** All that is public, so that an owner need not remember where to look. */
export function publicLinksPanel() {
  const links = load(publicLinks);
  const row = (/** @type {PublicLink} */ link) =>
    item({
      title: link.name,
      detail: `Since ${day(link.created_at)}`,
      onclick: () => show(link, links.reload),
    });
  return () => links.value?.length > 0 && panel("Public standings", list(links.value.map(row)));
}

/** @type {(link: PublicLink, changed: () => unknown) => Promise<unknown>} */
function show(link, changed) {
  const { subject } = link;
  const path = subject.startsWith("tn_") ? `/tournaments/${subject}` : clubPath(`/seasons/${subject}`);
  const href = addressOf(link);
  const code = load(() => post("/qr-codes", { text: href }));
  const frame = `<iframe src="${href}" title="Standings" width="100%" height="600" style="border: 0"></iframe>`;
  const revoke = () =>
    confirmed(
      "Switch off the public link?",
      "It stops working at once, wherever it was posted or embedded. A new link will have another address.",
      "Switch it off",
      () => del(`${path}/public-link`).finally(changed),
    );
  return sheet("Public link", (/** @type {() => void} */ close) => [
    h("p", WHAT_IT_SHOWS),
    unreachableNotice(),
    toPost("The public link", href, 2),
    h("a", { href: link.path, target: "_blank", rel: "noopener" }, "See it as others will"),
    code.value &&
      disclosure("QR code", h("img.qr-code", { src: code.value.image, alt: "QR code of the public link" })),
    disclosure("Embed it in the club's site", toPost("The code to embed", frame, 4)),
    may("owner") && button("Switch off", async () => (await revoke()) && close(), { kind: "quiet" }),
  ]);
}
