// One sheet with every way for results to leave the app.

import { get } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sheet } from "../../lib/sheet.js";
import { invite } from "../club/invite.js";
import { item, list, loaded, sheetButtons } from "../parts.js";
import { toPost } from "../posting.js";
import { addressOf, publicLinkItem, publicLinks } from "./public-link.js";
import { asText } from "./sheet.js";

/** @type {(title: string, ...controls: unknown[]) => unknown} */
const way = (title, ...controls) => h(".item", h("span.grow.title", title), h(".row", controls));

/** @type {(href: string, label: string) => unknown} */
const print = (href, label) => h("a.button.small", { href, "aria-label": label }, "Print");

/** @type {(id: string) => unknown} */
export function shareEvening(id) {
  const path = `/tournaments/${id}`;
  return share(id, path, () => [
    way(
      "Results",
      print(`#${path}/print`, "Print the results"),
      sheetButtons("Results", `${path}/results`, {}),
    ),
    way(
      "Seating",
      print(`#${path}/print/seating`, "Print the seating"),
      sheetButtons("Seating", `${path}/seating`, {}),
    ),
    item({
      title: "Room screen",
      detail: "Who sits where, then the live standings",
      href: `#${path}/screen`,
    }),
    may("owner") &&
      item({
        title: "Room screen on another device",
        detail: "A link that can follow, but not record",
        onclick: () => invite(`${path}/screen`),
      }),
  ]);
}

/** @type {(id: string, path: string) => unknown} */
export const shareSeason = (id, path) =>
  share(id, path, () => [
    way(
      "Results",
      print(`#/print-championship/${id}`, "Print the results"),
      sheetButtons("Results", `${path}/results`, {}),
    ),
  ]);

/** @type {(id: string, path: string, ways: () => unknown[]) => unknown} */
function share(id, path, ways) {
  const shared = load(async () => {
    const [results, links] = await Promise.all([get(`${path}/results`), publicLinks()]);
    return { results, published: links.find((one) => one.subject === id) };
  });
  return sheet("Share", () =>
    loaded(shared, () => {
      const { results, published } = shared.value;
      return [
        toPost("The standings as text", asText(results, published && addressOf(published))),
        list([...ways(), publicLinkItem(path, published, shared.reload)]),
      ];
    }),
  );
}

/** @type {(open: () => unknown) => unknown} */
export const shareButton = (open) => button("Share", open, { kind: "small share", icon: "upload" });
