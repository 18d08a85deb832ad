// What the banking games' followers share: punters and bets that come and go.

export function openBank(players, rules) {
  const { min_stake, max_stake } = rules;
  return { banker: players.at(-1), punters: players.slice(0, -1), min_stake, max_stake, bets: [], latest: [] };
}

/** `terms` gives what a game adds to a bet in its view. */
export function followBets(view, action, terms) {
  const { type, ...bet } = action;
  if (type === "bet") view.bets.push({ ...bet, ...terms(bet) });
  if (type === "withdraw") view.bets = view.bets.filter(({ id }) => id !== action.bet);
  if (type === "join" && !view.punters.includes(action.player)) view.punters.push(action.player);
  if (type === "end") view.phase = "over";
  if (type === "leave") {
    view.punters = view.punters.filter((punter) => punter !== action.player);
    view.bets = view.bets.filter(({ player }) => player !== action.player);
  }
}

/** A bet is named here, not by the server, so that it can be taken back or ridden while it is still queued. */
export const newBetId = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
