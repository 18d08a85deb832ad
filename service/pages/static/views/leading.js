// Who is ahead at a table, whichever way its game is won.

import { listed } from "../lib/format.js";
import { t, tn } from "../lib/language.js";

/**
 * A table, or its summary in the club's list.
 * @typedef {object} Totals
 * @property {Record<string, number>} balances
 * @property {boolean} low_wins
 * @property {boolean} closed
 * @property {string[]} [winners]
 * @property {{ players: string[] }[]} [teams]
 * @property {object | null} [hand]
 * @property {Record<string, number>} [accounts]
 */

/**
 * Each name with its total, the best first.
 * @param {Totals} table
 */
export const ranked = ({ balances, low_wins }) =>
  Object.entries(balances).sort(([, one], [, other]) => (low_wins ? one - other : other - one));

/**
 * Nobody while all are level, or while a hand's stakes are out of the totals and may yet be won.
 * @param {Totals} table
 */
export function leaders(table) {
  if (table.winners?.length) return table.winners;
  if (table.hand && (table.accounts?.stakes || table.accounts?.pot)) return [];
  const totals = ranked(table);
  const best = totals.filter(([, total]) => total === totals[0][1]).map(([name]) => name);
  return best.length < totals.length ? best : [];
}

/** @param {Totals} table */
export const isOver = (table) => table.closed || Boolean(table.winners?.length);

/**
 * "Ann leads", "Ann and Ben won", or null.
 * @param {Totals} table
 */
export function verdict(table) {
  const names = leaders(table);
  if (!names.length) return null;
  const facts = { leaders: listed(names) };
  const verdict = isOver(table)
    ? tn("{leaders} won", "{leaders} won", names.length, facts)
    : tn("{leaders} leads", "{leaders} lead", names.length, facts);
  return table.low_wins ? t("{verdict}, with the lowest score", { verdict }) : verdict;
}
