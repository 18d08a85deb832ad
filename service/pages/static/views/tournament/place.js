// On a table's own pages: where it stands in its tournament.

import { get } from "../../data/api.js";
import { onChange } from "../../data/feed.js";
import { loadFor } from "../../data/loading.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { stalePrizesNotice, withStalePrizes } from "./doubts.js";
import { isOrganiser } from "./following.js";
import { handsPlayed } from "./round.js";

/** @import { Tournament } from "./following.js" */

/**
 * For a table that is in one. Only its end takes room on the page, which is the recorder's.
 * @type {(sitting: any, signal: AbortSignal) => () => { title: string, up: object, hands?: string,
 *   ending: unknown, isFull: boolean, isShut: boolean }}
 */
export function placeInTournament(sitting, signal) {
  const { id, round, number, name } = sitting.table.tournament;
  const path = `/tournaments/${id}`;
  const loading = loadFor(
    () => sitting.table.version,
    async () => {
      const tournament = await get(path);
      return { ...tournament, stale: await withStalePrizes(isOrganiser() ? [tournament] : []) };
    },
  );
  onChange(id, () => loading().reload(), signal);
  return () => {
    /** @type {Tournament | undefined} */
    const tournament = loading().value;
    const table = tournament?.draws[round - 1]?.tables.find((one) => one.id === sitting.id);
    const isOver = tournament && (tournament.drawn > round || tournament.status === "finished");
    const ending = isOver
      ? t("This round is over.")
      : table && !table.playing && t("This table has finished.");
    const href = `#${path}`;
    return {
      title: t("Round {round}, table {number}", { round, number }),
      up: { href, "aria-label": name },
      hands: table && handsPlayed(table),
      ending: [
        ending && notice("good", h("p", ending), h("a", { href }, t("See the seats and the standings"))),
        loading().value?.stale.map(stalePrizesNotice),
      ],
      isFull: Boolean(table?.hands_due && table.hands >= table.hands_due),
      isShut: Boolean(isOver) && !isOrganiser(),
    };
  };
}
