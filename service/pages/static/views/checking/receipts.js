// Receipts as a player sees them: a table's own, those that this phone keeps, and the alarm when one is belied.

import { download, save } from "../../data/api.js";
import { checkOldReceipts, heed, isBusy, keepReceipt, receipts } from "../../data/receipts.js";
import { badge, button, disclosure, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, moment, score } from "../../lib/format.js";
import { t, tParts } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { empty, item, list, panelWith } from "../parts.js";

/**
 * @typedef {import("../../data/receipts.js").Kept} Kept
 * @typedef {import("../../data/chain.js").Receipt} Receipt
 */

const FAULTS = {
  altered: t("Its history has been altered: an entry no longer matches its seal."),
  rewritten: t("Its history has been rewritten since this phone took a receipt."),
  cut: t("Entries that this phone saw are gone from its history."),
  swapped: t("Names have been exchanged since this phone took a receipt, so results now go to other people."),
  gone: t("The server no longer has it."),
};

/** @type {(kept: Kept) => string} */
const titleOf = ({ label, played_at }) => (label ? `${label}, ${day(played_at)}` : t("An earlier table"));

/** @param {Receipt} receipt */
function saveReceipt(receipt) {
  const file = new Blob([JSON.stringify(receipt, null, 1)], { type: "application/json" });
  save(file, `${receipt.table_id}.${receipt.version}.receipt.json`);
}

/** The chain knows players only by id, so a photo of a receipt must say whose each one is. @param {Receipt} receipt */
const printed = ({ receipt, scores }) => [
  h("code.receipt", receipt),
  list(scores.map(({ name, score: total }) => item({ title: name, after: h("b", score(total)) }))),
  disclosure(
    t("For a photo: each player's code"),
    list(scores.map(({ id, name }) => item({ title: name, detail: h("code", id) }))),
  ),
];

/** For the top of every page. */
export function alarms() {
  checkOldReceipts();
  return receipts().flatMap((kept) => {
    const alarm = kept.alarms.find(({ heeded }) => !heeded);
    if (!alarm) return [];
    return notice(
      "bad",
      h("p", tParts("{table}: {fault}", { table: h("b", titleOf(kept)), fault: FAULTS[alarm.fault] })),
      h(
        ".row",
        button(t("See the receipt"), () => showKept(kept.id), { kind: "small" }),
      ),
    );
  });
}

/** @param {string} id */
function showKept(id) {
  const find = () => receipts().find((kept) => kept.id === id);
  /** @type {(kept: Kept, close: () => void) => unknown} */
  const view = (kept, close) => [
    kept.alarms.map(({ fault, receipt }) => [
      notice("bad", FAULTS[fault]),
      receipt && withItsFile(receipt, t("What this phone kept")),
    ]),
    kept.alarms.length > 0 &&
      h(
        "p.hint",
        t(
          "Corrections and rulings never cause this, though going back to an older backup does. Save the receipt and the history, and ask the club's owner.",
        ),
      ),
    kept.receipt &&
      withItsFile(
        kept.receipt,
        kept.alarms.length ? t("What the history says now") : t("What this phone keeps"),
      ),
    h("p.hint", lastCheck(kept)),
    h(
      ".row",
      button(t("Save the history"), () => download(`/tables/${id}/log`, `${id}.log.json`), {
        kind: "small",
        icon: "download",
      }),
      link(t("Open the table"), `#/tables/${id}/scores`, { kind: "small" }),
      kept.alarms.some(({ heeded }) => !heeded) &&
        button(
          t("Stop warning me"),
          () => {
            heed(kept);
            close();
          },
          { kind: "small" },
        ),
    ),
  ];
  const first = /** @type {Kept} */ (find());
  return sheet(titleOf(first), (/** @type {() => void} */ close) => view(find() ?? first, close));
}

/** @type {(receipt: Receipt, title: string) => unknown} */
const withItsFile = (receipt, title) =>
  h(
    "section.stack",
    { "aria-label": title },
    h(
      ".panel-head",
      h("h3", title),
      button(t("Save"), () => saveReceipt(receipt), { kind: "quiet small", icon: "download" }),
    ),
    printed(receipt),
  );

/** @param {Kept} kept */
function lastCheck({ checked_at, withheld, alarms }) {
  if (!checked_at) return t("Not checked yet.");
  if (withheld) return t("A hand has been opened again. This receipt can be checked once it is over.");
  const time = moment(checked_at);
  return alarms.length ? t("Checked on {time}.", { time }) : t("The history matched it on {time}.", { time });
}

/** @type {(kept: Kept, title: string) => unknown} */
function row(kept, title) {
  const isSound = kept.checked_at && !kept.withheld;
  return item({
    title,
    detail: lastCheck(kept),
    after: kept.alarms.length
      ? badge(t("Does not match"), "bad")
      : isSound
        ? badge(t("It matches"), "good")
        : badge(t("Waiting")),
    onclick: () => showKept(kept.id),
  });
}

/** @param {{ id: string, receipt: Receipt | null }} table */
export function receiptPanel({ id, receipt }) {
  const kept = receipts().find((one) => one.id === id);
  if (!(receipt || kept)) return null;
  return panelWith(
    t("Receipt"),
    receipt && button(t("Save"), () => saveReceipt(receipt), { kind: "quiet small", icon: "download" }),
    receipt && [
      printed(receipt),
      h(
        "p.hint",
        t(
          "These are the scores at the close. Keep the file or a photo: it proves that nothing up to then was altered.",
        ),
      ),
    ],
    kept && list([row(kept, t("This phone's receipt"))]),
  );
}

export const receiptsPage = () => () => {
  const all = receipts();
  const checkAll = () => {
    for (const kept of all) keepReceipt(kept);
  };
  return h(
    ".narrow.stack",
    panelWith(
      t("Receipts on this phone"),
      all.length > 0 &&
        button(isBusy() ? t("Checking…") : t("Check all"), checkAll, {
          kind: "quiet small",
          disabled: isBusy(),
        }),
      all.length
        ? list(all.map((kept) => row(kept, titleOf(kept))))
        : empty(t("None yet. This phone keeps one for each table that you open.")),
      h("p.hint", t("This phone checks them by itself, and warns you if a table's history is rewritten.")),
      h(
        "p.hint",
        t(
          "These pages come from the host, who could make them lie. A saved receipt can be checked on a computer of your own, where they cannot.",
        ),
      ),
      h(
        "p.hint",
        t(
          "On an iPhone, add Casekeeper to the home screen. Otherwise, after a week away, Safari keeps only the codes of the latest 30.",
        ),
      ),
    ),
  );
};

export const receiptsRow = () =>
  list([
    item({
      title: t("Receipts on this phone"),
      detail: t("They show whether history was rewritten."),
      href: "#/receipts",
    }),
  ]);
