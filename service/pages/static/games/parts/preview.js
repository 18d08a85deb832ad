// The score of a result before it is saved. It is the server's, so that there is only one scorer.

import { session } from "../../data/session.js";
import { disclosure, notice } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { money, score } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { amountOf, sidesAt } from "../../views/sides.js";
import { working } from "../../views/table/scores.js";

// So that the 4 of a 49 is not refused while it is being typed.
const TYPING = 200;
const outlooks = new WeakMap();

/** What is known so far of `action`, the form's `draft` as it would be sent. It redraws when it learns more. */
export function forecast({ ctx, dealer, players, preview }, draft, action) {
  const question = JSON.stringify([action, dealer, players, ctx.table.version, ctx.pending.length, ctx.offline]);
  if (outlooks.get(draft)?.question !== question) {
    const outlook = { question };
    outlooks.set(draft, outlook);
    setTimeout(() => outlooks.get(draft) === outlook && inquire(preview, action, outlook), TYPING);
  }
  const { hand, winnings, ...rest } = outlooks.get(draft);
  // With entries ahead of it, the difference would be theirs too.
  return { ...rest, winnings: !ctx.pending.length && winnings, scores: hand?.scores, working: hand && disclosure(t("How it is scored"), working(hand.working)) };
}

async function inquire(preview, action, outlook) {
  try {
    const reply = await preview(action);
    // Entries ahead of it in the outbox may have changed other hands.
    const hand = reply?.hands.toSorted((one, other) => one.version - other.version || one.number - other.number).at(-1);
    Object.assign(outlook, { hand, winnings: reply?.money, ends: reply?.next.actions.length === 0, unreachable: !reply });
  } catch (error) {
    // Trouble with the server is no reason to hold up a result, which can wait in the queue.
    Object.assign(outlook, error.status === 422 ? { refusal: error.message } : { unreachable: true });
  }
  redraw();
}

/** It takes the same room before there is a score, so that the button under it stays put. */
export function scorePreview({ names, ctx }, outlook) {
  if (outlook?.refusal) return notice("bad", outlook.refusal);
  const cell = (side) => {
    const amount = amountOf(outlook?.scores, side);
    const worth = amount !== undefined && outlook.winnings && (amountOf(outlook.winnings.after, side) ?? 0) - (amountOf(outlook.winnings.before, side) ?? 0);
    const inMoney = ctx.table.rate && [" ", h("small.hint", worth === false ? "\u00a0" : money(worth, session.club, "exceptZero"))];
    return h("li", h("span.clip", side.name), " ", amount === undefined ? h("span.muted", "–") : score(amount), inMoney);
  };
  return h(
    ".score-preview",
    { role: "status", "aria-label": t("The score") },
    outlook?.unreachable ? h("p.hint", t("It cannot be scored just now. Save it, and it will be scored once it is sent.")) : h("ul", sidesAt(ctx.table, names).map(cell)),
    outlook?.ends && h("p.hint", t("This hand ends the game."), ctx.table.stake && [" ", t("The money includes the stake for the game.")]),
  );
}
