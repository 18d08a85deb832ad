// What a change would do: to the totals, to the money, and to who dealt and played.

import { withSigns } from "../../cards/written.js";
import { session } from "../../data/session.js";
import { spokenSeating } from "../../games/seating.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, money, score, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { accountName } from "../fields.js";
import { grid, own } from "../parts.js";
import { same } from "../rules-form.js";
import { apart } from "./changes.js";

const MOST_HANDS_LISTED = 4;

/**
 * @typedef {Record<string, number>} Amounts
 * @typedef {import("../../games/seating.js").Seating & { number: number, status: string, scores: Amounts,
 *   findings: object[] }} Hand
 * @typedef {{ balances: Amounts, hands: Hand[], winners: string[],
 *   money: { before: Amounts, after: Amounts } }} Preview
 */

/** @type {(sitting: any, preview: Preview) => unknown} */
export function effect(sitting, preview) {
  const totals = changes(t("What changes"), t("Player"), sitting.table.balances, preview.balances, signed);
  const winnings = inMoney(preview);
  const { rate, hand, stacks } = sitting.table;
  const isCounted = Object.keys(stacks).length > 0 && preview.hands.some((one) => isRescored(sitting, one));
  const nothing = winnings ? t("No score changes.") : t("Nobody's total changes, and no money.");
  return [
    otherEnding(sitting, preview),
    totals ||
      h(
        "p.muted",
        nothing,
        isCounted && [" ", t("The hand's scores do, but the final counts stand as counted.")],
      ),
    winnings ||
      (totals && rate && hand && h("p.hint", t("A hand in play counts in money only once it is over."))),
    reseated(sitting, preview.hands),
    newFindings(sitting, preview.hands),
  ];
}

/** @type {(preview: Preview) => unknown} */
export const inMoney = ({ money: { before, after } }) =>
  changes(t("What changes in money"), t("Money"), before, after, (n) => money(n, session.club, "exceptZero"));

/** @type {(sitting: { table: { winners: string[] }, hands: Hand[] }, preview: Preview) => unknown} */
function otherEnding(sitting, { winners, hands }) {
  const dropped = hands
    .filter((hand) => hand.status === "thrown_in" && asStored(sitting, hand)?.status === "scored")
    .map((hand) => String(hand.number));
  const outcome = winners.length
    ? tn("{names} will have won.", "{names} will have won.", winners.length, { names: listed(winners) })
    : t("The game will no longer be won.");
  const said = [
    !same(winners, sitting.table.winners) && outcome,
    winners.length > 0 &&
      dropped.length > 0 &&
      tn("Hand {hands} will not count.", "Hands {hands} will not count.", dropped.length, {
        hands: listed(dropped),
      }),
  ].filter(Boolean);
  return said.length > 0 && notice("warn", said.join(" "));
}

/** @type {(sitting: { hands: Hand[] }, hand: Hand) => Hand | undefined} */
const asStored = ({ hands }, hand) => hands.find(({ number }) => number === hand.number);

/** @type {(sitting: { hands: Hand[] }, hand: Hand) => boolean} */
const isRescored = (sitting, hand) => !same(hand.scores, asStored(sitting, hand)?.scores);

/** @type {(sitting: { hands: Hand[] }, hands: Hand[]) => unknown} */
const newFindings = (sitting, hands) =>
  hands
    .flatMap((hand) =>
      apart(hand.findings, asStored(sitting, hand)?.findings ?? []).map(({ detail }) =>
        t("Hand {number}: {finding}", { number: hand.number, finding: withSigns(detail) }),
      ),
    )
    .slice(0, MOST_HANDS_LISTED)
    .map((text) => notice("warn", text));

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
    [title, t("Now"), t("Difference"), t("After")],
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
      .map((hand) =>
        h("p.hint", t("Hand {number} becomes: {seating}.", { number: hand.number, seating: seating(hand) })),
      ),
    more > 0 &&
      h("p.hint", tn("The deal moves in {count} more hand.", "The deal moves in {count} more hands.", more)),
  ];
}
