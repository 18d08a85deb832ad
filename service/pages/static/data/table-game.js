// The game that a table plays. A definition is stored with each table, so the club's list may not have it.

import { kitNamed } from "../games/index.js";
import { connection, get } from "./api.js";
import { loadFor } from "./loading.js";
import { gameNamed } from "./session.js";
import * as storage from "./storage.js";

/**
 * Gives a function for a view to call: `{ game, error }`, with no game until it is known.
 * @param {{ id: string, table: { game: string, rules: object } }} following
 */
export function gameAt(following) {
  const copied = storage.readCopy("table-game");
  const stored = loadFor(
    () => JSON.stringify([following.table.rules, connection.offline]),
    async () => {
      const game = await get(`/tables/${following.id}/game`);
      storage.writeCopy("table-game", { id: following.id, game });
      return game;
    },
  );
  return () => {
    if (kitNamed(following.table.game)) return { game: gameNamed(following.table.game) };
    const { value, error } = stored();
    return { game: value ?? (copied?.id === following.id ? copied.game : null), error };
  };
}
