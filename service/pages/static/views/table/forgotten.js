// A whole hand that was played and never recorded.

import { get } from "../../data/api.js";
import { dealtIn, roundTo } from "../../games/ahead.js";
import { newHand } from "../../games/index.js";
import { askWhich } from "../../games/parts/forms.js";
import { listed } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { toast } from "../../lib/toast.js";
import { correct, movesOf } from "./correcting.js";

/** @typedef {import("../../games/seating.js").Seating & { number: number, slot: number, played_at: string }} Hand */

/** @param {any} sitting As `atTable` makes it. */
export async function addForgottenHand(sitting) {
  const { table, context } = sitting;
  /** @type {Hand[]} */
  const hands = sitting.hands.filter((/** @type {{ status: string }} */ { status }) => status !== "void");
  const places = hands.map((hand, place) => ({ value: place, label: t("Before hand {number}", hand) }));
  // Who dealt before the first that is here is not known.
  if (sitting.first > 1) places.shift();
  // At an open table, a last hand is simply recorded.
  if (table.closed) places.push({ value: hands.length, label: t("At the end") });
  const chosen = await askWhich(t("When was it played?"), places);
  if (chosen === null) return;

  const [previous, next] = [hands[chosen - 1], hands[chosen]];
  const gap = await gapBetween(sitting, previous, next).catch((error) => void toast(error.message));
  if (!gap) return;
  const { beside, seated } = gap;
  const follows = previous && !context.game.banked && seated.includes(previous.dealer);
  const dealer = follows ? roundTo(seated, previous.dealer)[0] : previous ? beside.dealer : seated[0];
  const added = await newHand(context, { seated, dealer, players: dealtIn(context, seated, dealer) });
  if (!added) return;

  const hand = { ...added, ...(!table.dated && { played_at: beside.played_at }) };
  const { number, action } = movesOf(beside).at(beside === next ? 0 : -1);
  await correct(
    sitting,
    [{ action: number, replacing: action, with: beside === next ? [hand, action] : [action, hand] }],
    t("Add the forgotten hand"),
  );
}

/**
 * Somebody may have come or gone between two hands, and the forgotten one then goes beside the one that it is like.
 * @type {(sitting: any, previous?: Hand, next?: Hand) => Promise<{ beside: Hand, seated: string[] } | undefined>}
 */
async function gapBetween(sitting, previous, next) {
  /** @type {Record<string, { beside: Hand, seated: string[] }>} */
  const sides = {};
  for (const beside of [previous, next].filter((hand) => !!hand)) {
    const seated = await seatedAt(
      sitting,
      beside,
      beside === next ? beside.slot : movesOf(beside).at(-1).number,
    );
    sides[listed(seated)] = { beside, seated };
  }
  const choices = Object.keys(sides);
  return sides[choices.length > 1 ? await askWhich(t("Who was at the table?"), choices) : choices[0]];
}

/**
 * Those who had seats at that version, unless a correction has since changed who played the hand.
 * @type {(sitting: any, hand: Hand, version: number) => Promise<string[]>}
 */
async function seatedAt({ path, table }, hand, version) {
  const names = (/** @type {{ seats: { name: string }[] }} */ { seats }) => seats.map(({ name }) => name);
  const then = names(await get(path, { at: version }));
  const people = [hand.dealer, ...hand.players];
  return people.every((one) => then.includes(one)) ? then : [...new Set([...names(table), ...people])];
}
