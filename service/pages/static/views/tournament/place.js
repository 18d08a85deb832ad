// On a table's own pages: where it stands in its tournament.

import { get } from "../../data/api.js";
import { onChange } from "../../data/feed.js";
import { loadFor } from "../../data/loading.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { handsPlayed } from "./round.js";

/** @import { Tournament } from "./following.js" */

/**
 * For a table that is in one.
 * @type {(sitting: any, signal: AbortSignal) => () => unknown}
 */
export function placeInTournament(sitting, signal) {
  const { id, round, number, name } = sitting.table.tournament;
  const path = `/tournaments/${id}`;
  const loading = loadFor(
    () => sitting.table.version,
    () => get(path),
  );
  onChange(id, () => loading().reload(), signal);
  return () => {
    /** @type {Tournament | undefined} */
    const tournament = loading().value;
    const table = tournament?.draws[round - 1]?.tables.find((one) => one.id === sitting.id);
    const isOver = tournament && (tournament.drawn > round || tournament.status === "finished");
    const state = isOver ? "This round is over." : table && !table.playing && "This table has finished.";
    return notice(
      state ? "good" : null,
      h(
        ".row.spread",
        h(
          "span.grow",
          h("b", `Round ${round}, table ${number}`),
          table && ` · ${handsPlayed(table)}`,
          state && h("span.hint", state),
        ),
        h("a.clip", { href: `#${path}` }, tournament?.name ?? name),
      ),
    );
  };
}
