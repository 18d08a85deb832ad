// Follows a hand of Abstrac through queued actions.

import { JOKER, suited } from "../../cards/pack.js";

const SUITS = suited(["9", "10", "J", "Q", "K", "A"]);
const RANKS = SUITS[0].map((_, rank) => SUITS.map((suit) => suit[rank])).reverse();
const POINTS = { set: { 3: 2, 4: 8 }, run: { 3: 3, 4: 4, 5: 6, 6: 12 } };

export const pack = (rules) => (rules.joker ? [...SUITS, [JOKER]] : SUITS);

export function combinations(pile) {
  const held = (card) => pile.includes(card);
  const runs = SUITS.flatMap((suit) =>
    suit.reduce((found, card) => (held(card) ? found.with(-1, [...found.at(-1), card]) : [...found, []]), [[]]),
  );
  return [...RANKS.map((rank) => ["set", rank.filter(held)]), ...runs.map((run) => ["run", run])]
    .map(([kind, cards]) => ({ kind, cards, points: POINTS[kind][cards.length] }))
    .filter((combination) => combination.points);
}

export function begin(deal, players) {
  const seats = players.map((player) => ({ player, taken: [], combinations: [], points: 0, multiplier: 0 }));
  return { phase: "choose", turn: players[0], row: [...deal.row], seats };
}

export function advance(view, action) {
  const own = view.seats.find((seat) => seat.player === action.player);
  const other = view.seats.find((seat) => seat !== own);
  if (action.type === "choose") {
    Object.assign(view, { phase: "take", turn: action.play === "first" ? own.player : other.player });
  } else if (action.type === "take") {
    own.taken.push(...view.row.splice(0, action.count));
    own.combinations = combinations(own.taken);
    own.points = own.combinations.reduce((sum, { points }) => sum + points, 0);
    other.multiplier = own.taken.length;
    Object.assign(view, { phase: view.row.length ? "take" : "over", turn: other.player });
  }
}
