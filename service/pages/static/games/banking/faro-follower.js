// Follows a hand of Faro, Basset or Stuss through queued actions: the case, and which bets stay or may ride.

import { RANKS } from "../../cards/pack.js";
import { followBets, openBank } from "./bets.js";

export const OF_A_RANK = 4;
const PARITIES = { odd: RANKS.filter((_, place) => place % 2 === 0), even: RANKS.filter((_, place) => place % 2) };

export const covers = (on) => PARITIES[on] ?? [on].flat().filter((rank) => RANKS.includes(rank));

export function begin(_, players, { game, rules }) {
  return {
    ...openBank(players, rules),
    phase: game === "faro" ? "soda" : "turns",
    soda: null,
    turns: [],
    turns_left: game === "faro" ? 25 : 26 - (rules.pocket ?? 0) / 2,
    case: RANKS.map((rank) => ({ rank, shown: [], left: OF_A_RANK })),
    may_ride: [],
  };
}

export function advance(view, action) {
  followBets(view, action, (bet) => ({ covers: covers(bet.on), copper: Boolean(bet.copper) }));
  if (action.type === "soda") {
    show(view, action.card, "soda");
    Object.assign(view, { phase: "turns", soda: action.card });
  } else if (action.type === "turn") {
    turn(view, ...action.cards);
  } else if (action.type === "ride") {
    const won = view.may_ride.find(({ id }) => id === action.bet);
    const on = action.on ?? won?.on;
    if (won) view.bets.push({ ...won, on, covers: covers(on), stake: won.stake * (action.paix ? 1 : 2), ride: action.paix ? "paix" : "riding" });
    view.may_ride = view.may_ride.filter((bet) => bet !== won);
  }
  view.may_ride = view.may_ride.filter(({ player }) => view.punters.includes(player));
}

function show(view, rank, how) {
  const entry = view.case[RANKS.indexOf(rank)];
  entry.shown.push(how);
  entry.left -= 1;
}

function turn(view, bank, punters) {
  show(view, bank, "lost");
  show(view, punters, "won");
  view.turns.push({ bank, punters });
  view.turns_left -= 1;
  view.latest = [];
  view.may_ride = view.bets.filter((bet) => fall(bet, bank, punters) === (bet.copper ? "bank" : "punters"));
  view.bets = view.bets.filter((bet) => !fall(bet, bank, punters));
  if (!view.turns_left) view.phase = "over";
}

/** Whose card decides a bet; nothing for a stand-off. */
function fall(bet, bank, punters) {
  const high = RANKS.indexOf(bank) > RANKS.indexOf(punters) ? bank : punters;
  const covered = bet.on === "high_card" ? [high] : bet.covers;
  if (bank === punters) return covered.includes(bank) ? "split" : null;
  if (covered.includes(bank) === covered.includes(punters)) return null;
  return covered.includes(bank) ? "bank" : "punters";
}
