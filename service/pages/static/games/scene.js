// A scene is what a game's controls are drawn from: who is in the hand, its view, and a way to record.

import { t } from "../lib/language.js";
import { confirmed } from "../lib/sheet.js";
import { toast } from "../lib/toast.js";
import { ahead } from "./ahead.js";

const MOVED_ON = t("A hand was begun or ended while you entered this. Check that yours is not the same thing again.");

/** `players` go from the dealer's next; `names` are the same in seating order, which stays still on a screen. */
function scene(ctx, { seated, dealer, players, view }) {
  const names = [...new Set([...seated, ...players])].filter((name) => players.includes(name));
  return { ctx, rules: ctx.table.rules, canRecord: ctx.canRecord, seated, dealer, players, names, view };
}

/** The open hand, or between hands the next. Whatever is recorded from it says that it is about this `hand`. */
export function liveScene(ctx, follower) {
  const { draft } = ctx;
  const state = ahead(ctx, follower);
  const hand = { number: state.number, open: Boolean(state.view), dealer: state.dealer, players: state.players };
  // Punters come and go within a hand, and each bet names its own.
  if (hand.open && ctx.game.banked) delete hand.players;
  // Half-entered input belongs to one hand, and must not turn up in the next.
  const stage = JSON.stringify([state.place, hand.open]);
  if (draft.hand?.stage !== stage) {
    if (draft.hand?.isBegun) toast(t("The table has moved on, so the result that you were entering was cleared."));
    draft.hand = { stage };
  }

  async function record(action) {
    // While a sheet was open, another phone may have recorded the very same thing.
    if (draft.hand.stage !== stage) return (await confirmed(t("The table has moved on"), MOVED_ON, t("Record mine too"))) && ctx.record(action, hand);
    draft.hand.isBegun = false;
    // Or the server may have given the hand another number.
    return ctx.record(action, { ...hand, number: ahead(ctx, follower).number });
  }
  const preview = (action) => ctx.preview(action, hand);
  return { ...scene(ctx, state), number: state.number, place: state.place, draft: draft.hand, record, preview };
}

/** The hand of an entry that is held. Nothing is ahead of it in the outbox, so it meets the table as stored. */
export function heldScene(ctx, follower, { dealer, players }) {
  const state = ahead({ ...ctx, pending: [] }, follower);
  return { ...scene(ctx, players ? { ...state, dealer, players, view: null } : state), held: true };
}

export const reseated = (before, seating) => scene(before.ctx, { ...before, ...seating });

/** A hand that is being corrected. It has no view, so that no card is ruled out by a slip elsewhere in it. */
export function pastScene(ctx, hand) {
  const seated = ctx.table.seats.map((seat) => seat.name);
  const actions = hand.actions.map((numbered) => numbered.action);
  return { ...scene(ctx, { ...hand, seated, view: null }), past: actions };
}
