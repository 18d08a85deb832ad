// What a change would do: to the totals, to the money, and to who dealt and played.

import { session } from "../../data/session.js";
import { spokenSeating } from "../../games/seating.js";
import { h } from "../../lib/dom.js";
import { money, score, signed } from "../../lib/format.js";
import { accountName } from "../fields.js";
import { grid, own } from "../parts.js";

const MOST_HANDS_LISTED = 4;

/**
 * @typedef {Record<string, number>} Amounts
 * @typedef {import("../../games/seating.js").Seating & { number: number }} Hand
 * @typedef {{ balances: Amounts, hands: Hand[], money: { before: Amounts, after: Amounts } }} Preview
 */

/** @type {(sitting: any, preview: Preview) => unknown} */
export function effect(sitting, preview) {
  const inMoney = (/** @type {number} */ amount) => money(amount, session.club, "exceptZero");
  const totals = changes("What changes", "Player", sitting.table.balances, preview.balances, signed);
  const { before, after } = preview.money;
  const winnings = changes("What changes in money", "Money", before, after, inMoney);
  const nothing = winnings ? "No score changes." : "Nobody's total changes, and no money.";
  return [totals || h("p.muted", nothing), winnings, reseated(sitting, preview.hands)];
}

/** @type {(label: string, title: string, before: Amounts, after: Amounts, said: (n: number) => string) => unknown} */
function changes(label, title, before, after, said) {
  const rows = Object.keys({ ...after, ...before }).map((name) => ({
    name,
    was: own(before, name) ?? 0,
    now: own(after, name) ?? 0,
  }));
  if (rows.every(({ was, now }) => was === now)) return null;
  const figure = (/** @type {number} */ amount) => score(amount, said(amount));
  return grid(
    label,
    [title, "Now", "Change", "After"],
    rows.map(({ name, was, now }) => [
      accountName(name),
      figure(was),
      h("b", figure(now - was)),
      figure(now),
    ]),
  );
}

/** @type {(sitting: { hands: Hand[], context: any }, hands: Hand[]) => unknown} */
function reseated({ hands: stored, context }, hands) {
  const seating = (/** @type {Hand} */ hand) => spokenSeating(context, hand);
  const before = new Map(stored.map((hand) => [hand.number, seating(hand)]));
  const moved = hands.filter((hand) => (before.get(hand.number) ?? seating(hand)) !== seating(hand));
  const more = moved.length - MOST_HANDS_LISTED;
  return [
    moved
      .slice(0, MOST_HANDS_LISTED)
      .map((hand) => h("p.hint", `Hand ${hand.number} becomes: ${seating(hand)}.`)),
    more > 0 && h("p.hint", `The deal moves in ${more} more.`),
  ];
}
