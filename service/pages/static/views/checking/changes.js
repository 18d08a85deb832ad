// A change to a result, in words: what it was, what it came to, who made it and why.

import { badge } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed, number, score } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { accountName } from "../fields.js";
import { inUnit, parties, price, signedMoney, signedUnits } from "../money/amounts.js";
import { empty, item, list, own, panel } from "../parts.js";
import { byline } from "../table/changes.js";

/**
 * @typedef {{ at: string, by: import("../table/changes.js").Author, reason: string }} Signed
 * @typedef {{ was: string | null, now: string | null }} Terms
 * @typedef {Signed & { kind: keyof typeof AT_A_TABLE, table_id: string, label: string, played_at: string,
 *   unit: "points" | "chips", hands: number[], rate: Terms | null, stake: Terms | null,
 *   rules: boolean, after_close: boolean, reopens: boolean, scores: Record<string, number>,
 *   money: Record<string, number>, agreed_by?: string[] }} Change
 * @typedef {Signed & { kind: keyof typeof IN_THE_BOOKS, reversal: boolean, from: string, to: string,
 *   amount: number, money: number }} Entry
 * @typedef {Signed & { tournament_id: string, tournament: string, points: number, pardoned: boolean }} Penalty
 */

const AT_A_TABLE = {
  correction: t("A correction"),
  undo: t("An entry was taken back"),
  ruling: t("A ruling"),
  adjustment: t("The totals were adjusted"),
  count: t("Chips were counted again"),
  close: t("The table was closed"),
  play: t("More was entered"),
  withdrawal: t("The table was withdrawn"),
  reinstatement: t("The table was brought back"),
};

/** @type {Partial<Record<Change["kind"], (hand: number) => string>>} */
const OF_A_HAND = {
  correction: (hand) => t("Hand {hand} was corrected", { hand }),
  undo: (hand) => t("An undo changed hand {hand}", { hand }),
  ruling: (hand) => t("Hand {hand} was ruled on", { hand }),
  play: (hand) => t("Hand {hand} was scored afresh", { hand }),
};

/**
 * Each as it was entered, and as it was taken back.
 * @satisfies {Record<string, (who: { payer: string, payee: string }) => string[]>}
 */
const IN_THE_BOOKS = {
  payment: (who) => [t("{payer} paid {payee}", who), t("{payer}'s payment to {payee} was taken back", who)],
  expense: (who) => [
    t("Your share of what {payer} paid for", who),
    t("{payer}'s shared expense was taken back", who),
  ],
  declined: (who) => [t("Your payment to {payee} was marked as not received", who)],
  dues: () => [t("You were charged dues"), t("Your dues were taken back")],
  entry_fee: () => [t("You were charged an entry fee"), t("Your entry fee was taken back")],
  prize: () => [t("You were given a prize"), t("Your prize was taken back")],
  write_off: () => [t("A balance of yours was written off"), t("A write-off was taken back")],
};

/** @param {Terms} terms */
const prices = ({ was, now }) => ({ was: price(was), now: price(now) });

/** @param {Change} change */
function titleOf({ kind, hands, rate, stake, rules, reopens }) {
  if (stake) return t("The stake for the game went from {was} to {now}", prices(stake));
  if (rate) return t("The rate went from {was} to {now}", prices(rate));
  if (rules) return t("The house rules were changed");
  if (reopens) return t("The table was opened again");
  if (hands.length > 1)
    return tn("{count} hand was scored again", "{count} hands were scored again", hands.length);
  return (hands.length && OF_A_HAND[kind]?.(hands[0])) || AT_A_TABLE[kind];
}

/** @param {Signed & { kind?: string }} signed */
const whoAndWhy = ({ by, at, reason, kind }, needsOne = kind !== "undo") => [
  reason ? h("q", reason) : needsOne && h("span.line", t("No reason is given.")),
  byline(by, at),
];

/** @type {(change: Change) => string} */
const addressOf = ({ table_id, hands }) =>
  `#/tables/${table_id}/${hands.length === 1 ? `hands/${hands[0]}` : "actions"}`;

/**
 * As it bears on one player.
 * @type {(change: Change, player: string) => unknown}
 */
export function changeRow(change, player) {
  const [cost, points] = [own(change.money, player), own(change.scores, player)];
  const units = points && signedUnits(points, change.unit);
  return item({
    title: titleOf(change),
    detail: [
      h(
        "span.line",
        `${change.label}, ${day(change.played_at)}`,
        change.after_close && [" ", badge(t("After the close"), "warn")],
      ),
      whoAndWhy(change),
    ],
    after: h(
      "span.figure",
      h("b", cost ? score(cost, signedMoney(cost)) : units),
      cost && units && h("span.hint.score", units),
    ),
    href: addressOf(change),
  });
}

/** @param {Entry} entry */
export function entryRow(entry) {
  const titles = IN_THE_BOOKS[entry.kind](parties(entry));
  // Being paid lowers a balance, but is no loss.
  const isSigned = entry.money && entry.kind !== "payment";
  return item({
    title: titles[Number(entry.reversal)],
    detail: whoAndWhy(entry, entry.reversal || entry.kind !== "payment"),
    after: h("b.figure", isSigned ? score(entry.money, signedMoney(entry.money)) : inUnit(entry.amount)),
  });
}

/** @param {Penalty} penalty */
export const penaltyRow = (penalty) =>
  item({
    title: penalty.pardoned ? t("Your penalty was taken back") : t("You were given a penalty"),
    detail: [h("span.line", penalty.tournament), whoAndWhy(penalty)],
    after: h("b.figure", number(penalty.points)),
    href: `#/tournaments/${penalty.tournament_id}`,
  });

/** For a table's audit. @param {Change[]} changes */
export const lateChanges = (changes) =>
  panel(
    t("Changed afterwards"),
    changes.length
      ? list(changes.map(lateRow).reverse())
      : empty(t("Nothing was changed after the close or after an agreement.")),
  );

/** @param {Change} change */
function lateRow(change) {
  const { agreed_by = [], after_close, scores, unit } = change;
  const moved = (/** @type {string} */ name) => {
    const [points, cost] = [own(scores, name), own(change.money, name)];
    const amounts = [cost && signedMoney(cost), points && signedUnits(points, unit)].filter(Boolean);
    return h(
      "span.line",
      t("{player}: {amounts}", { player: accountName(name), amounts: amounts.join(", ") }),
    );
  };
  const accounts = Object.keys({ ...change.money, ...scores });
  return item({
    title: [
      titleOf(change),
      " ",
      badge(after_close ? t("After the close") : t("After an agreement"), "warn"),
    ],
    detail: [
      agreed_by.length > 0 &&
        h("b.line", t("{players} had agreed the score.", { players: listed(agreed_by) })),
      accounts.length ? accounts.map(moved) : h("span.line", t("No total moved.")),
      whoAndWhy(change),
    ],
    href: addressOf(change),
  });
}
