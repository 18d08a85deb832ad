// A whole hand that was played and never recorded.

import { get } from "../../data/api.js";
import { dealtIn, roundTo } from "../../games/ahead.js";
import { newHand } from "../../games/index.js";
import { askWhich } from "../../games/parts/forms.js";
import { toast } from "../../lib/toast.js";
import { correct, movesOf } from "./correcting.js";

/** @typedef {import("../../games/seating.js").Seating & { number: number, slot: number, played_at: string }} Hand */

/** @param {any} sitting As `atTable` makes it. */
export async function addForgottenHand(sitting) {
  const { table, context } = sitting;
  /** @type {Hand[]} */
  const hands = sitting.hands.filter((/** @type {{ status: string }} */ { status }) => status !== "void");
  const places = hands.map((hand, place) => ({ value: place, label: `Before hand ${hand.number}` }));
  // Who dealt before the first that is here is not known.
  if (sitting.first > 1) places.shift();
  // At an open table, a last hand is simply recorded.
  if (table.closed) places.push({ value: hands.length, label: "At the end" });
  const chosen = await askWhich("When was it played?", places);
  if (chosen === null) return;

  const [previous, next] = [hands[chosen - 1], hands[chosen]];
  const beside = next ?? previous;
  const seated = await seatedFor(sitting, beside).catch((error) => void toast(error.message));
  if (!seated) return;
  const follows = previous && !context.game.banked && seated.includes(previous.dealer);
  const dealer = follows ? roundTo(seated, previous.dealer)[0] : previous ? beside.dealer : seated[0];
  const added = await newHand(context, { seated, dealer, players: dealtIn(context, seated, dealer) });
  if (!added) return;

  const hand = { ...added, ...(!table.dated && { played_at: beside.played_at }) };
  const { number, action } = movesOf(beside).at(next ? 0 : -1);
  await correct(
    sitting,
    [{ action: number, replacing: action, with: next ? [hand, action] : [action, hand] }],
    "Add the forgotten hand",
  );
}

/**
 * Those who had seats when the hand was recorded, unless a correction has since changed who they were.
 * @type {(sitting: any, hand: Hand) => Promise<string[]>}
 */
async function seatedFor({ path, table }, hand) {
  const names = (/** @type {{ seats: { name: string }[] }} */ { seats }) => seats.map(({ name }) => name);
  const then = names(await get(path, { at: hand.slot }));
  const people = [hand.dealer, ...hand.players];
  return people.every((one) => then.includes(one)) ? then : [...new Set([...names(table), ...people])];
}
