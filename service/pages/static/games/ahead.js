// The table as it will be once the queued actions arrive, so that recording never waits for the server.
// A game's `follower` gives `begin(deal, players, table)` and `advance(view, action, table)`, which
// keep its view up to date as far as its controls need. It sets the view's `phase` to "over" when the hand
// ends, and `redeal` if the same dealer is then to deal again. Scores are left to the server.

import { undoing } from "../data/recent.js";

export const OPENERS = ["deal", "result", "throw_in"];
export const OWNERS_ONLY = ["accept_evidence", "set_aside_evidence", "ruling"];
export const ABOUT_A_HAND = ["dispute", "evidence", ...OWNERS_ONLY];

/** Once round the table, starting with `player`. */
export function roundFrom(players, player) {
  const seat = Math.max(players.indexOf(player), 0);
  return [...players.slice(seat), ...players.slice(0, seat)];
}

/** Once round the table, ending with `player`. */
export function roundTo(players, player) {
  const [first, ...others] = roundFrom(players, player);
  return first ? [...others, first] : [];
}

export function handSizes({ table, game }) {
  const { hand_size, teams, team_size } = table.rules;
  const fixed = game.name === "tally" && teams ? teams * team_size : hand_size;
  return { least: fixed ?? game.players.min, most: fixed ?? game.players.max };
}

/** In turn from the dealer's next. If they are too many, the dealer sits out first. */
export function dealtIn(ctx, seated, dealer, among = seated) {
  const inTurn = roundTo(seated, dealer).filter((player) => among.includes(player) || (ctx.game.banked && player === dealer));
  return inTurn.slice(0, handSizes(ctx).most);
}

/**
 * Gives those `seated`, who deals `next`, and the open hand's `number`, `dealer`, `players` and `view`; or else the
 * next hand's. `place` names that hand's place in the evening. Unlike its number, it is the same after an undo.
 */
export function ahead(ctx, follower) {
  const { table, game, pending, draft, first = 1 } = ctx;
  let { seated, next, hand, dealers } = stored(ctx, follower);
  let begun = table.hands;
  // The first deal, a bank and a deal made again are one player's. Any other falls to whoever sits after the last.
  let passes = !game.banked && dealers.length > 0 && dealers.at(-1) !== next;

  for (const action of pending) {
    if (action.type === "join" && !seated.includes(action.player)) {
      seated = seated.toSpliced(seated.indexOf(action.after) + 1 || seated.length, 0, action.player);
      if (passes && roundTo(seated, action.player)[0] === next) next = action.player;
    } else if (action.type === "leave") {
      passes ||= !game.banked && action.player === next;
      ({ seated, next } = without(action.player, { seated, next }, game));
    }
    if (!hand && OPENERS.includes(action.type)) {
      const { dealer = next, players = dealtIn(ctx, seated, dealer) } = action;
      hand = { number: (begun += 1), dealer, players };
      dealers = [...dealers, dealer];
      next = successor(dealer, seated, game);
      passes = !game.banked;
    }
    if (!hand) continue;
    hand = moved(hand, action, table, follower);
    if ((action.redeal || hand.view?.redeal) && seated.includes(hand.dealer)) [next, passes] = [hand.dealer, false];
    if (!hand.view || hand.view.phase === "over") hand = null;
  }

  const place = `${first + dealers.length} ${dealers.at(-1)}`;
  if (hand) return { seated, next, place, ...hand };
  // A choice made by hand holds for as long as its people are still at the table.
  const chosen = draft?.seatings?.[place] ?? {};
  const dealer = seated.includes(chosen.dealer) ? chosen.dealer : next;
  const among = chosen.players?.every((player) => seated.includes(player)) ? chosen.players : seated;
  return { seated, next, place, number: begun + 1, dealer, players: dealtIn(ctx, seated, dealer, among), view: null };
}

/** A stored hand's players, less the punters who sat down during it. Those come after the banker. */
export const atTheDeal = ({ dealer, players }, game) => (game.banked ? players.slice(0, players.indexOf(dealer) + 1) : players);

const successor = (dealer, seated, game) => (game.banked ? dealer : roundTo(seated, dealer)[0]);

function without(player, { seated, next }, game) {
  const heir = game.banked ? null : roundTo(seated, player)[0];
  return { seated: seated.filter((other) => other !== player), next: next === player ? heir : next };
}

/** The table as the server has it, less what is being undone. What undoing a correction does is left to the server. */
function stored({ table, game, pending, hands = [], recent = [] }, follower) {
  const { undone } = undoing(recent, pending);
  const isUndone = (number) => undone.some((slot) => slot.number === number);
  const played = hands.filter(({ actions }) => actions.length > 0);
  let seats = { seated: table.seats.map((seat) => seat.name), next: table.next_dealer };
  for (const { number, actions, before } of undone) {
    const opened = played.find(({ slot }) => slot === number);
    if (opened) seats = { ...seats, next: opened.dealer };
    for (const { type, player } of actions) if (type === "join") seats = without(player, seats, game);
    seats = before ?? seats;
  }

  const standing = played.filter(({ slot }) => !isUndone(slot));
  const dealers = standing.map(({ dealer }) => dealer);
  const last = standing.at(-1);
  const moves = last?.actions.filter(({ type }) => !ABOUT_A_HAND.includes(type)) ?? [];
  if (!moves.some(({ number }) => isUndone(number))) {
    const isGone = played.some(({ number, slot }) => number === table.hand?.number && isUndone(slot));
    return { ...seats, dealers, hand: isGone ? null : structuredClone(table.hand) };
  }
  const hand = moves
    .filter(({ number }) => !isUndone(number))
    .reduce((soFar, { action }) => moved(soFar, action, table, follower), { number: last.number, dealer: last.dealer, players: atTheDeal(last, game) });
  const next = seats.seated.includes(last.dealer) ? successor(last.dealer, seats.seated, game) : seats.next;
  return { ...seats, next, dealers, hand };
}

/** The hand after one more action. With no view, it is over. */
function moved(hand, action, table, follower) {
  if (action.type === "deal" && !hand.view) return { ...hand, view: follower.begin(action, hand.players, table) };
  if (OPENERS.includes(action.type)) return { ...hand, view: null };
  const view = advanced(hand.view, action, table, follower);
  return { ...hand, view, players: [...new Set([...hand.players, ...(view?.punters ?? [])])] };
}

/** After a conflict an action may no longer fit the hand. The server will say so; the page must stay up to show it. */
function advanced(view, action, table, follower) {
  const after = structuredClone(view);
  try {
    follower.advance(after, action, table);
    return after;
  } catch {
    return view;
  }
}
