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
export function ahead({ table, game, pending, hands }, follower, opening = {}) {
  let seated = table.seats.map((seat) => seat.name);
  let hand = table.hand && rewound(table, hands, pending, follower);
  let next = table.hand && !hand ? table.hand.dealer : table.next_dealer;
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
      else hand.view = advanced(hand.view, action, table, follower);
    }
    if (action.redeal) next = hand.dealer;
    if (!hand?.view || hand.view.phase === "over") hand = null;
  }
  return { seated, ...(hand ?? dealIn(opening)) };
}

/** The open hand, less what is being undone; null if that includes its deal. */
function rewound(table, hands, pending, follower) {
  const undos = pending.filter(({ type, action }) => type === "undo" && !action).length;
  const recorded = undos && hands.find(({ number }) => number === table.hand.number)?.actions;
  if (!recorded) return structuredClone(table.hand);
  const standing = [...new Set(recorded.map(({ number }) => number))].slice(0, -undos);
  const [deal, ...moves] = recorded.filter(({ number }) => standing.includes(number)).map(({ action }) => action);
  if (!deal) return null;
  const dealt = follower.begin(deal, table.hand.players, table);
  return { ...table.hand, view: moves.reduce((view, move) => advanced(view, move, table, follower), dealt) };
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
