// Follows a shoe of Trente et Quarante through queued actions: the cards left, and which bets stay.

import { RANKS, STANDARD_PACK, isRed, rankOf } from "../../cards/pack.js";
import { followBets, openBank } from "./bets.js";

export const TARGET = 31;

export const total = (row) => row.reduce((sum, card) => sum + Math.min(RANKS.indexOf(rankOf(card)) + 1, 10), 0);

/** A coup as the view gives it. */
export function judged({ rouge, noir }, rules) {
  const totals = { rouge: total(rouge), noir: total(noir) };
  const row = totals.rouge < totals.noir ? "rouge" : "noir";
  const colour = isRed({ rouge, noir }[rules.first_row][0]) ? "rouge" : "noir";
  const tie = totals.rouge === totals.noir;
  const winners = tie ? [] : [row, colour === row ? "couleur" : "inverse"];
  return { rouge, noir, totals, winners, refait: tie && rules.refait && totals.noir === TARGET };
}

export function begin(_, players, { rules }) {
  const shoe = Object.fromEntries(STANDARD_PACK.flat().map((card) => [card, rules.packs]));
  return { ...openBank(players, rules), phase: "coups", shoe, cards_left: 52 * rules.packs, coups: [] };
}

export function advance(view, action, { rules }) {
  followBets(view, action, () => ({ level: 0 }));
  if (action.type !== "coup") return;
  const coup = judged(action, rules);
  for (const card of [...coup.rouge, ...coup.noir]) {
    view.shoe[card] -= 1;
    view.cards_left -= 1;
  }
  view.coups.push(coup);
  view.latest = [];
  view.bets = view.bets.flatMap((bet) => after(coup, bet));
}

/** The bet as the coup leaves it, or nothing if it is settled. */
function after(coup, bet) {
  if (coup.refait && !bet.insured) return bet.prison ? [{ ...bet, level: bet.level + 1 }] : [];
  if (!coup.winners.length) return [bet];
  return coup.winners.includes(bet.on) && bet.level > 1 ? [{ ...bet, level: bet.level - 1 }] : [];
}
