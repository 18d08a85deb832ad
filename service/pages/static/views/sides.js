// Who shares a score at a table: partners, or else each alone.

import { own } from "./parts.js";

/**
 * @typedef {{ name: string, players: string[] }} Side
 * @typedef {{ teams?: { players: string[] }[] }} Table
 */

/** @type {(players: string[]) => Side} */
export const side = (players) => ({ name: players.join(" & "), players });

/**
 * Partners sit as far apart as they can. With no teams, each is a side.
 * @type {(teams: number, seated: string[]) => Side[]}
 */
export const seatedSides = (teams, seated) =>
  seated
    .slice(0, teams || seated.length)
    .map((_, first) => side(seated.filter((_, seat) => seat % (teams || seated.length) === first)));

/**
 * A column for each of the table's teams, if it has fixed ones and they are all of `names`; else one each.
 * @type {(table: Table, names: string[]) => Side[]}
 */
export function sidesAt({ teams = [] }, names) {
  const members = teams.flatMap(({ players }) => players);
  const areAll = members.length === names.length && names.every((name) => members.includes(name));
  return areAll ? teams.map(({ players }) => side(players)) : seatedSides(0, names);
}

/** @type {(amounts: Record<string, number> | undefined, side: Side) => number | undefined} */
export const amountOf = (amounts, { players }) => own(amounts, players[0]);
