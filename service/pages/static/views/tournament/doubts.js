// What may yet change an evening's standings, or has changed them since its prizes were given.

import { get } from "../../data/api.js";
import { notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { same } from "../rules-form.js";

/** @import { Tournament } from "./following.js" */

/** @type {(tournament: Tournament) => string[]} */
export const doubts = ({ draws }) =>
  draws.flatMap(({ number: round, tables }) =>
    tables
      .filter((table) => !table.withdrawn)
      .flatMap(({ number, disputed, hands, hands_due }) => [
        ...(disputed ? [t("Round {round}, table {number} has a disputed hand.", { round, number })] : []),
        ...(hands > (hands_due ?? hands)
          ? [t("Round {round}, table {number} has too many hands.", { round, number })]
          : []),
      ]),
  );

/**
 * Those of them whose prizes no longer match their standings.
 * @type {(tournaments: Tournament[]) => Promise<Tournament[]>}
 */
export async function withStalePrizes(tournaments) {
  const finished = tournaments.filter(({ status }) => status === "finished");
  // One whose game is no longer installed has no standings to compare.
  const purses = await Promise.all(
    finished.map(({ id }) => get(`/tournaments/${id}/money`).catch(() => ({}))),
  );
  return finished.filter((_, place) => !same(paid(purses[place].due), paid(purses[place].awarded)));
}

/** @type {(amounts?: Record<string, number>) => unknown} */
const paid = (amounts = {}) =>
  Object.entries(amounts)
    .filter(([, amount]) => amount)
    .sort();

/** @type {(tournament: Tournament) => unknown} */
export const stalePrizesNotice = ({ id, name }) =>
  notice(
    "warn",
    h("p", t("The prizes of {name} no longer match its standings.", { name })),
    h("a", { href: `#/tournaments/${id}/money` }, t("See the prizes")),
  );
