// Who deals a hand and who is dealt in: saying so in the action that opens it, and choosing them.

import { choice } from "../lib/controls.js";
import { listed } from "../lib/format.js";
import { t } from "../lib/language.js";
import { dealtIn, handSizes, OPENERS } from "./ahead.js";

/**
 * @typedef {{ dealer: string, players: string[] }} Seating
 * @typedef {Seating & { number: number, open: boolean }} Shown The hand that a form was for.
 * @typedef {{ type: string, scores?: Record<string, number>, played_at?: string }} Action
 * @typedef {{ game: { banked: boolean }, table: { dated: boolean } }} Context
 */

/**
 * The action with its people named, so that they stay the same whatever becomes of the table.
 * @type {(ctx: Context, action: Action, seating: Seating) => Action & Seating}
 */
export function withSeating(ctx, action, { dealer, players }) {
  // On a score sheet, whoever has no score sat the hand out.
  const scored = players.filter((player) => Object.hasOwn(action.scores ?? {}, player));
  const goesByScores = !ctx.game.banked && scored.length >= handSizes(ctx).least;
  return { ...action, dealer, players: goesByScores ? scored : players };
}

/**
 * The action as it is sent. One that opens a hand names its people, and the present as its time of play.
 * @type {(ctx: Context, action: Action, hand?: Shown) => Action}
 */
export function asShown(ctx, action, hand) {
  if (!hand || hand.open || !OPENERS.includes(action.type)) return action;
  // A table that was given a date is being copied from paper, and its hands take that date.
  const time = !ctx.table.dated && { played_at: new Date().toISOString() };
  return withSeating(ctx, { ...time, ...action }, hand);
}

/** @type {(ctx: Context, seating: Seating) => boolean} */
export function makesAHand(ctx, { dealer, players }) {
  const { least, most } = handSizes(ctx);
  return Boolean(dealer) && players.length >= least && players.length <= most;
}

/**
 * @param {Context} ctx
 * @param {string[]} seated
 * @param {Seating} seating
 * @param {(seating: Seating) => void} onchange
 */
export function seatingFields(ctx, seated, { dealer, players }, onchange) {
  const { least, most } = handSizes(ctx);
  /** @param {string} next */
  const deals = (next) =>
    onchange({ dealer: next, players: dealtIn(ctx, seated, next, seated.length > most ? seated : players) });
  /** @param {string[]} next */
  const play = (next) =>
    onchange({ dealer, players: next.length > most ? next : dealtIn(ctx, seated, dealer, next) });
  return [
    choice({
      label: ctx.game.banked ? t("Banker") : t("Dealer"),
      options: seated,
      value: dealer,
      onchange: deals,
    }),
    seated.length > least &&
      choice({ label: t("Dealt in"), options: seated, many: true, value: players, onchange: play }),
  ];
}

/** @type {(ctx: Context, seating: Seating) => string} */
export function spokenSeating({ game }, { dealer, players }) {
  if (!game.banked) return t("{dealer} dealt to {players}", { dealer, players: listed(players) });
  const punters = listed(players.filter((player) => player !== dealer));
  return t("{dealer} held the bank against {punters}", { dealer, punters });
}
