// One tournament, kept up to date, and the ways of acting on it.

import { get, request } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { may, session } from "../../data/session.js";
import { t } from "../../lib/language.js";

/**
 * @typedef {{ id: string, number: number, players: string[], hands: number, hands_due: number | null,
 *   playing: boolean, disputed: boolean, withdrawn: boolean }} DrawnTable
 * @typedef {{ number: number, tables: DrawnTable[], byes: string[] }} Round
 * @typedef {{ player: string, rank: number, total: number, rounds: number[], tables: (number | null)[],
 *   credit: number, penalty: number, partner: string | null }} Standing
 * @typedef {{ name: string, table_size: number, rounds: number, hands: number, seating: string,
 *   tie_break: string }} Terms
 * @typedef {Terms & { id: string, club_id: string, version: number, game: string, label: string,
 *   rules: Record<string, unknown>, rate: string | null, stake: string | null, unit: string, low_wins: boolean, played_at: string,
 *   status: string, drawn: number, players: number, leaders: string[], pairs: boolean, present: string[],
 *   left: string[], repeats: number, draws: Round[], standings: Standing[],
 *   penalties: { id: string, player: string, points: number, reason: string }[] }} Tournament
 * @typedef {{ path: string, isDrawing?: boolean, value: Tournament, error: Error | null,
 *   reload: () => Promise<void>, send: (part: string, body?: object) => Promise<any> }} Evening
 */

// A draw may wait its turn behind a long export.
const PATIENCE = 60_000;

/** @type {(id: string, signal: AbortSignal) => Evening} */
export function followTournament(id, signal) {
  const path = `/tournaments/${id}`;
  const evening = load(() => get(path));
  onChange(ANYTHING, evening.reload, signal);
  /**
   * After a refusal too, since its likeliest cause is that another phone was first.
   * @type {Evening["send"]}
   */
  const send = async (part, body = {}) =>
    (await request("POST", `${path}/${part}`, { body, patience: PATIENCE }).finally(evening.reload)).content;
  return Object.assign(evening, { path, send });
}

/** @type {(tournament: Pick<Tournament, "status" | "drawn" | "rounds">) => string} */
export function stage({ status, drawn, rounds }) {
  /** @type {Record<string, string>} */
  const stages = { entering: t("Not begun"), finished: t("Finished"), cancelled: t("Cancelled") };
  return status === "playing" ? t("Round {drawn} of {rounds}", { drawn, rounds }) : stages[status];
}

export const roundTitle = (/** @type {{ number: number }} */ { number }) => t("Round {number}", { number });

export const tableTitle = (/** @type {{ number: number }} */ { number }) => t("Table {number}", { number });

export const isOrganiser = () => may("recorder") && !session.me.table_id;

/**
 * A scorer's link opens no other table.
 * @type {(table: DrawnTable) => boolean}
 */
export const mayOpen = ({ id }) => (session.me.table_id ?? id) === id;

/** @type {(tournament: Tournament) => boolean} */
export const isOn = ({ status }) => status === "entering" || status === "playing";

/**
 * Each player, or each pair, as a list of names.
 * @type {(tournament: Tournament) => string[][]}
 */
export const entrants = ({ present, pairs }) =>
  present.flatMap((name, place) => (pairs ? (place % 2 ? [] : [[name, present[place + 1]]]) : [[name]]));
