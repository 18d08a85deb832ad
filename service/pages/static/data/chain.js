// Checking a table's exported log, as docs/log-format.md specifies. No hash or total in it is taken on trust.

import { sha256 } from "../lib/sha256.js";

/**
 * @typedef {{ version: number, type: string, format: number, recorded_at: string, recorder: string,
 *   body: string, hash: string }} LoggedEvent
 * @typedef {{ id: string, name: string }} Named
 * @typedef {{ table_id: string, players: Named[], events: LoggedEvent[], withheld?: number }} Log
 * @typedef {{ receipt: string, table_id: string, version: number, scores: (Named & { score: number })[] }} Receipt
 * @typedef {"altered" | "rewritten" | "cut" | "swapped" | "gone"} Fault
 */

const BASE_32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567";
const EVENTS_BETWEEN_TAPS = 300;

/**
 * Whether each event's hash follows from the one before.
 * @type {(table: string, log: Log) => Promise<boolean>}
 */
export async function isWhole(table, { events }) {
  let head = "0".repeat(64);
  for (const [place, { type, format, recorded_at, recorder, body, hash }] of events.entries()) {
    head = sha256([head, table, place + 1, type, format, recorded_at, recorder, body].join("\n"));
    if (head !== hash) return false;
    if ((place + 1) % EVENTS_BETWEEN_TAPS === 0) await new Promise((resolve) => setTimeout(resolve));
  }
  return events.length > 0;
}

/**
 * For the end of a whole log.
 * @type {(log: Log) => Receipt}
 */
export function receiptOf({ table_id, players, events }) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const { from, to, amount } of events.flatMap(transfersIn)) {
    totals.set(from, (totals.get(from) ?? 0) - amount);
    totals.set(to, (totals.get(to) ?? 0) + amount);
  }
  const scores = players.map(({ id, name }) => ({ id, name, score: totals.get(id) ?? 0 }));
  return { receipt: codeAt(events, events.length), table_id, version: events.length, scores };
}

/**
 * What a whole log says to a receipt. A viewer is not given an unfinished hand, and an undo can reopen one, so
 * the receipt's event may be `withheld` for now.
 * @type {(log: Log, kept: Receipt) => Fault | "withheld" | "matches"}
 */
export function judged({ events, players, withheld = 0 }, { receipt, version, scores }) {
  if (version > events.length) return version > events.length + withheld ? "cut" : "withheld";
  if (codeAt(events, version) !== receipt) return "rewritten";
  // The chain knows only ids, so exchanging two names would hand one player's result to the other.
  const hasPassedOn = (/** @type {Named} */ { id, name }) => {
    const bearers = players.filter((player) => player.name === name);
    return bearers.length > 0 && bearers.every((player) => player.id !== id);
  };
  return scores.some(hasPassedOn) ? "swapped" : "matches";
}

/** @type {(event: LoggedEvent) => { from: string, to: string, amount: number }[]} */
function transfersIn({ body }) {
  const { outcome, amendments, entries = [] } = JSON.parse(body);
  return amendments ? entries.map((/** @type {any} */ entry) => entry.transfer) : (outcome?.transfers ?? []);
}

/** Each five digits of the hash make a group of four letters. @type {(events: LoggedEvent[], version: number) => string} */
function codeAt(events, version) {
  const { hash } = events[version - 1];
  const groups = [0, 5, 10, 15, 20, 25].map((start) => Number.parseInt(hash.slice(start, start + 5), 16));
  const letters = groups.map((bits) => [15, 10, 5, 0].map((shift) => BASE_32[(bits >> shift) & 31]).join(""));
  return [version, ...letters].join("-");
}
