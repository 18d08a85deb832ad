// One sheet with every way for results to leave the app.

import { get } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { invite } from "../club/invite.js";
import { item, list, loaded, sheetButtons } from "../parts.js";
import { toPost } from "../posting.js";
import { addressOf, publicLinkItem, publicLinks } from "./public-link.js";
import { asText } from "./sheet.js";

/** @type {(title: string, ...controls: unknown[]) => unknown} */
const way = (title, ...controls) => h(".item", h("span.grow.title", title), h(".row", controls));

/** @type {(href: string, label: string) => unknown} */
const print = (href, label) => h("a.button.small", { href, "aria-label": label }, t("Print"));

/** @type {(id: string) => unknown} */
export function shareEvening(id) {
  const path = `/tournaments/${id}`;
  return share(id, path, () => [
    way(
      t("Results"),
      print(`#${path}/print`, t("Print the results")),
      sheetButtons(t("Results"), `${path}/results`, {}),
    ),
    way(
      t("Seating"),
      print(`#${path}/print/seating`, t("Print the seating")),
      sheetButtons(t("Seating"), `${path}/seating`, {}),
    ),
    item({
      title: t("Room screen"),
      detail: t("Who sits where, then the live standings"),
      href: `#${path}/screen`,
    }),
    may("owner") &&
      item({
        title: t("Room screen on another device"),
        detail: t("A link that can follow, but not record"),
        onclick: () => invite(`${path}/screen`),
      }),
  ]);
}

/** @type {(id: string, path: string) => unknown} */
export const shareSeason = (id, path) =>
  share(id, path, () => [
    way(
      t("Results"),
      print(`#/print-championship/${id}`, t("Print the results")),
      sheetButtons(t("Results"), `${path}/results`, {}),
    ),
  ]);

/** @type {(id: string, path: string, ways: () => unknown[]) => unknown} */
function share(id, path, ways) {
  const shared = load(async () => {
    const [results, links] = await Promise.all([get(`${path}/results`), publicLinks()]);
    return { results, published: links.find((one) => one.subject === id) };
  });
  return sheet(t("Share"), () =>
    loaded(shared, () => {
      const { results, published } = shared.value;
      return [
        toPost(t("The standings as text"), asText(results, published && addressOf(published))),
        list([...ways(), publicLinkItem(path, published, shared.reload)]),
      ];
    }),
  );
}

/** @type {(open: () => unknown) => unknown} */
export const shareButton = (open) => button(t("Share"), open, { kind: "small share", icon: "upload" });
