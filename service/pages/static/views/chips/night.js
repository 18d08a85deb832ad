// A night of chips as the screen has it, and recording so that a late count or rebuy corrects the first.

import { items } from "../../data/api.js";
import { flush, pending, unsent } from "../../data/outbox.js";
import { session } from "../../data/session.js";
import { money, number } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { own } from "../parts.js";

/**
 * @typedef {any} Sitting What the pages of a table share: see ../table/sitting.js.
 * @typedef {{ type: string, player: string, amount: number, final?: boolean, cash_with?: string | null }} Move
 * @typedef {{ number: number, actions: Move[] }} Slot
 *
 * @typedef {object} Stack
 * @property {string} player
 * @property {number} bought
 * @property {number} stack What the record says that they have, with any open bets.
 * @property {number} result
 * @property {number | null} counted Their final count, unless they have bought in since.
 */

/**
 * With what waits in the outbox. `gap` is the chips by which the final counts so far are short.
 * @type {(sitting: Sitting) => { stacks: Stack[], gap: number }}
 */
export function night(sitting) {
  const { table } = sitting;
  /** @type {Move[]} */
  const waiting = pending(table);
  let { gap } = table;
  /** @type {(player: string) => Stack} */
  function stackOf(player) {
    const staked = betsOf(player, table.hand?.view).reduce((total, { stake }) => total + stake, 0);
    const balance = own(table.balances, player) ?? 0;
    const { bought = 0, stack = balance, counted = null } = own(table.stacks, player) ?? {};
    const one = { player, bought, stack: stack + staked, result: balance + staked, counted };
    for (const { type, amount, final } of waiting.filter((move) => move.player === player)) {
      if (type === "buy_in") {
        Object.assign(one, { bought: one.bought + amount, stack: one.stack + amount, counted: null });
      } else if (final) {
        gap += one.stack - amount;
        Object.assign(one, { result: one.result + amount - one.stack, stack: 0, counted: amount });
      } else if (type === "cash_out") one.stack -= amount;
    }
    return one;
  }
  const stacks = [...new Set([...Object.keys(table.balances), ...sitting.ahead().seated])].map(stackOf);
  return { stacks, gap };
}

/** @type {(player: string, view?: { bets?: { player: string, stake: number }[] }) => { stake: number }[]} */
export const betsOf = (player, view) => view?.bets?.filter((bet) => bet.player === player) ?? [];

/** @type {(one: Stack) => boolean} */
export const awaitsCount = ({ bought, counted, stack }) => bought > 0 && counted === null && stack !== 0;

/** @type {(one: Stack, count: number) => number} */
export const changeBy = ({ counted, stack }, count) => count - (counted ?? stack);

/**
 * "20 chips (€1.00)"
 * @type {(sitting: Sitting, chips: number) => string}
 */
export function worth({ table }, chips) {
  const inChips = tn("{count} chip", "{count} chips", chips);
  return table.rate
    ? `${inChips} (${money(chips * table.rate * 10 ** session.club.decimals, session.club)})`
    : inChips;
}

/**
 * A second count replaces the first. Whoever is counted while others play on also gives up their seat, and
 * does so first, which takes their bets off the layout.
 * @type {(sitting: Sitting, counts: Move[]) => Promise<unknown[]>}
 */
export async function counting(sitting, counts) {
  const { seated, view } = sitting.ahead();
  const { stacks } = night(sitting);
  const done = stacks.filter(({ counted }) => counted !== null).map(({ player }) => player);
  const again = counts.filter(({ player }) => done.includes(player));
  const first = counts.filter((count) => !again.includes(count));
  const going = first.map(({ player }) => player);
  const playGoesOn = seated.some((/** @type {string} */ one) => ![...done, ...going].includes(one));
  const leaving = going.filter((one) => seated.includes(one) && (playGoesOn || betsOf(one, view).length));
  /** @type {(was: Move, now: Move) => Move[]} */
  const recounted = (was, { amount, cash_with }) => [{ ...was, amount, ...(cash_with && { cash_with }) }];
  const reason = t("Counted again: {counts}", {
    counts: again.map(({ player, amount }) => `${player} ${number(amount)}`).join(", "),
  });
  return [
    ...(again.length ? [await atTheirCounts(sitting, again, recounted, reason)] : []),
    ...leaving.map((player) => ({ type: "leave", player })),
    ...first,
  ];
}

/** @type {(sitting: Sitting, rebuy: Move) => Promise<unknown>} */
export const beforeTheCount = (sitting, rebuy) =>
  atTheirCounts(
    sitting,
    [rebuy],
    (count) => [rebuy, count],
    t("{player}'s rebuy was remembered after the count", rebuy),
  );

/**
 * The correction that puts `replace(count, move)` in the place of the last count of each move's player.
 * @type {(sitting: Sitting, moves: Move[], replace: (count: Move, move: Move) => Move[], reason: string) => Promise<unknown>}
 */
async function atTheirCounts(sitting, moves, replace, reason) {
  await flush();
  await sitting.refresh();
  /** @type {Slot[]} */
  const slots = await items(`${sitting.path}/actions`);
  const all = slots.flatMap(({ actions }) => actions).reverse();
  const counts = moves.map(({ player }) => all.find((move) => move.final && move.player === player));
  if (unsent(sitting.id).length || counts.includes(undefined)) {
    throw new Error(
      t("The first count is not on the record yet. Deal with the entries that are waiting, then try again."),
    );
  }
  const changes = slots
    .filter(({ actions }) => actions.some((move) => counts.includes(move)))
    .map(({ number: action, actions }) => ({
      action,
      with: actions.flatMap((move) =>
        counts.includes(move) ? replace(move, moves[counts.indexOf(move)]) : [move],
      ),
    }));
  // The close shared out a gap that is now another, so the table reopens, to be closed again.
  const closes = slots.filter(({ actions }) => actions.some(({ type }) => type === "close"));
  for (const { number: action, actions } of closes) {
    changes.push({ action, with: actions.filter(({ type }) => type !== "close") });
  }
  return { type: "correct", changes, reason };
}
