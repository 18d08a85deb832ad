// A change to a result, in words: what it was, what it came to, who made it and why.

import { session } from "../../data/session.js";
import { badge } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed, money, number, score, signed } from "../../lib/format.js";
import { accountName } from "../fields.js";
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
  correction: "A correction",
  undo: "An entry was taken back",
  ruling: "A ruling",
  adjustment: "The totals were adjusted",
  count: "Chips were counted again",
  close: "The table was closed",
  play: "More was entered",
  withdrawal: "The table was withdrawn",
  reinstatement: "The table was brought back",
};

/** @type {Partial<Record<Change["kind"], (hand: number) => string>>} */
const OF_A_HAND = {
  correction: (hand) => `Hand ${hand} was corrected`,
  undo: (hand) => `An undo changed hand ${hand}`,
  ruling: (hand) => `Hand ${hand} was ruled on`,
  play: (hand) => `Hand ${hand} was scored afresh`,
};

/** Each as it was entered, and as it was taken back. */
const IN_THE_BOOKS = {
  payment: (/** @type {string} */ from, /** @type {string} */ to) => [
    `${from} paid ${to}`,
    `${from}'s payment to ${to} was taken back`,
  ],
  expense: (/** @type {string} */ from) => [
    `Your share of what ${from} paid for`,
    `${from}'s shared expense was taken back`,
  ],
  declined: (/** @type {string} */ _, /** @type {string} */ to) => [
    `Your payment to ${to} was not confirmed`,
  ],
  dues: () => ["You were charged dues", "Your dues were taken back"],
  entry_fee: () => ["You were charged an entry fee", "Your entry fee was taken back"],
  prize: () => ["You were given a prize", "Your prize was taken back"],
  write_off: () => ["A balance of yours was written off", "A write-off was taken back"],
};

/** @param {Change} change */
function titleOf({ kind, hands, rate, stake, rules, reopens }) {
  if (stake) return `The stake for the game went from ${stake.was ?? 0} to ${stake.now ?? 0}`;
  if (rate) return `The rate went from ${rate.was ?? 0} to ${rate.now ?? 0}`;
  if (rules) return "The house rules were changed";
  if (reopens) return "The table was opened again";
  if (hands.length > 1) return `${number(hands.length)} hands were scored again`;
  return (hands.length && OF_A_HAND[kind]?.(hands[0])) || AT_A_TABLE[kind];
}

/** @param {number} amount */
const inMoney = (amount) => money(amount, session.club, "exceptZero");

/** @type {(amount: number, unit: Change["unit"]) => string} */
const inUnits = (amount, unit) => `${signed(amount)} ${Math.abs(amount) === 1 ? unit.slice(0, -1) : unit}`;

/** @param {Signed} signed */
const whoAndWhy = ({ by, at, reason }) => [
  reason ? h("q", reason) : h("span.line", "No reason is given."),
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
  const units = points && inUnits(points, change.unit);
  return item({
    title: titleOf(change),
    detail: [
      h(
        "span.line",
        `${change.label}, ${day(change.played_at)}`,
        change.after_close && [" ", badge("After the close", "warn")],
      ),
      whoAndWhy(change),
    ],
    after: h(
      "span.figure",
      h("b", cost ? score(cost, inMoney(cost)) : units),
      cost && units && h("span.hint.score", units),
    ),
    href: addressOf(change),
  });
}

/** @param {Entry} entry */
export function entryRow(entry) {
  const titles = IN_THE_BOOKS[entry.kind](accountName(entry.from), accountName(entry.to));
  return item({
    title: titles[Number(entry.reversal)],
    detail: whoAndWhy(entry),
    after: h(
      "b.figure",
      entry.money ? score(entry.money, inMoney(entry.money)) : money(entry.amount, session.club),
    ),
  });
}

/** @param {Penalty} penalty */
export const penaltyRow = (penalty) =>
  item({
    title: penalty.pardoned ? "Your penalty was taken back" : "You were given a penalty",
    detail: [h("span.line", penalty.tournament), whoAndWhy(penalty)],
    after: h("b.figure", number(penalty.points)),
    href: `#/tournaments/${penalty.tournament_id}`,
  });

/** For a table's audit. @param {Change[]} changes */
export const lateChanges = (changes) =>
  panel(
    "Changed afterwards",
    changes.length
      ? list(changes.map(lateRow).reverse())
      : empty("Nothing was changed after the close or after an agreement."),
  );

/** @param {Change} change */
function lateRow(change) {
  const { agreed_by = [], after_close, scores, unit } = change;
  const moved = (/** @type {string} */ name) => {
    const [points, cost] = [own(scores, name), own(change.money, name)];
    const amounts = [cost && inMoney(cost), points && inUnits(points, unit)].filter(Boolean);
    return h("span.line", `${accountName(name)}: ${amounts.join(", ")}`);
  };
  const parties = Object.keys({ ...change.money, ...scores });
  return item({
    title: [titleOf(change), " ", badge(after_close ? "After the close" : "After an agreement", "warn")],
    detail: [
      agreed_by.length > 0 && h("b.line", `${listed(agreed_by)} had agreed the score.`),
      parties.length ? parties.map(moved) : h("span.line", "No total moved."),
      whoAndWhy(change),
    ],
    href: addressOf(change),
  });
}
