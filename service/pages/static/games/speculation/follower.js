// Follows a hand of Speculation through queued actions.

import { RANKS, STANDARD_PACK, rankOf, suitOf } from "../../cards/pack.js";
import { roundTo } from "../ahead.js";

const STACK = 3;
const ACE_HIGH = [...RANKS.slice(1), "A"];

export const beats = (card, best) =>
  suitOf(card) === suitOf(best) && ACE_HIGH.indexOf(rankOf(card)) > ACE_HIGH.indexOf(rankOf(best));

export const seatOf = (view, player) => view.seats.find((seat) => seat.player === player);

export function unseen(view) {
  const seen = [view.turn_up, ...view.seats.flatMap((seat) => seat.turned)];
  return STANDARD_PACK.flat().filter((card) => !seen.includes(card));
}

export function begin(deal, players, { rules, hand, accounts }) {
  const antes = rules.ante * (players.length - 1) + (rules.dealer_ante ?? rules.ante);
  const view = {
    // What an earlier hand leaves in the pot is known only once the server has scored it.
    pot: (hand ? 0 : accounts.pot) + antes + fine(rules, deal.turn_up),
    turn_up: deal.turn_up,
    best_trump: deal.turn_up,
    holder: players.at(-1),
    seats: players.map((player) => ({ player, face_down: STACK, turned: [] })),
    history: [deal],
  };
  moveOn(view, rules);
  return view;
}

export function advance(view, action, { rules }) {
  if (action.type === "turn") {
    seatOf(view, action.player).face_down -= 1;
    seatOf(view, action.player).turned.push(action.card);
    view.pot += fine(rules, action.card);
    if (beats(action.card, view.best_trump)) Object.assign(view, { best_trump: action.card, holder: action.player });
  } else if (action.type === "purchase" && action.face_down) {
    seatOf(view, action.seller).face_down -= action.face_down;
    seatOf(view, action.buyer).face_down += action.face_down;
  } else if (action.type === "purchase") {
    view.holder = action.buyer;
  }
  view.history.push(action);
  moveOn(view, rules);
  if (action.type === "spare") view.phase = "over";
}

const fine = (rules, card) => (rules.five_and_jack && ["5", "J"].includes(rankOf(card)) ? 1 : 0);

function moveOn(view, rules) {
  const players = view.seats.map((seat) => seat.player);
  const last = view.history.findLast(({ type, card }) => type === "turn" || (type === "purchase" && card));
  const waiting = roundTo(players, last?.buyer ?? last?.player ?? players.at(-1)).filter((player) => seatOf(view, player).face_down);
  view.turn = waiting.find((player) => player !== view.holder) ?? waiting[0] ?? null;
  view.phase = view.turn ? "play" : rules.spare_hand ? "spare" : "over";
  if (rankOf(view.best_trump) === "A") view.phase = "over";
}
