// The table as it will be once the queued actions arrive, so that recording never waits for the server.
// A game's `follower` gives `begin(deal, players, table)` and `advance(view, action, table)`, which
// keep its view up to date as far as its controls need. Scores are left to the server.

export const OPENERS = ["deal", "result", "throw_in"];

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

/** Gives those `seated`, and the open hand's `number`, `dealer`, `players` and `view`; or else the next hand's. */
export function ahead({ table, game, pending }, follower, opening = {}) {
  let seated = table.seats.map((seat) => seat.name);
  let next = table.next_dealer;
  let hand = table.hand && structuredClone(table.hand);
  let begun = table.hands;

  function dealIn({ dealer = next, players = seated }) {
    const inTurn = roundTo(seated, dealer).filter((player) => players.includes(player) || (game.banked && player === dealer));
    return { number: begun + 1, dealer, players: inTurn.slice(0, table.rules.hand_size ?? game.players.max), view: null };
  }

  for (const action of pending) {
    if (action.type === "join") {
      seated = seated.toSpliced(seated.indexOf(action.after) + 1 || seated.length, 0, action.player);
    } else if (action.type === "leave") {
      if (action.player === next) next = game.banked ? null : roundTo(seated, next)[0];
      seated = seated.filter((player) => player !== action.player);
    }
    if (!hand && OPENERS.includes(action.type)) {
      hand = dealIn(action);
      begun += 1;
      next = game.banked ? hand.dealer : roundTo(seated, hand.dealer)[0];
      if (action.type === "deal") hand.view = follower.begin(action, hand.players, table);
    } else if (hand) {
      if (OPENERS.includes(action.type)) hand.view.phase = "over";
      else follower.advance(hand.view, action, table);
    }
    if (action.redeal) next = hand.dealer;
    if (!hand?.view || hand.view.phase === "over") hand = null;
  }
  return { seated, ...(hand ?? dealIn(opening)) };
}
