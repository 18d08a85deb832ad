// The receipts that this phone keeps by itself. One gives way to a later one only once the log has borne it out.

import { redraw } from "../lib/dom.js";
import { connection, get, OutOfReach, Refused, request } from "./api.js";
import { isWhole, judged, receiptOf } from "./chain.js";
import * as lasting from "./lasting.js";
import { pause } from "./loading.js";
import { session } from "./session.js";
import * as storage from "./storage.js";

/**
 * @typedef {import("./chain.js").Receipt} Receipt
 * @typedef {{ id: string, club_id: string, label?: string, played_at?: string }} Table
 * @typedef {{ fault: import("./chain.js").Fault, receipt: Receipt | null, heeded?: boolean }} Alarm
 * @typedef {Table & { receipt: Receipt | null, alarms: Alarm[], checked_at?: string, withheld?: boolean }} Kept
 */

const PREFIX = "receipt/";
const MOST_TABLES = 300;
const MOST_ALARMS = 5;
const MOST_IN_THE_COOKIE = 30;
// Of the latest tables, and as many again of those that have gone longest unchecked.
const IN_A_ROUND = 10;
const BETWEEN_ROUNDS = 60 * 60 * 1000;
const LEAST_PAUSE = 1000;
// A long log is slow to come, and giving up on it would have the page say that the server is out of reach.
const PATIENCE = 60_000;

/** @type {Map<string, Table>} */
const due = new Map();
/** @type {Kept[] | null} Every drawing asks for the alarms. */
let known = null;
let isChecking = false;
let round = { club: "", at: 0 };
/** @type {Promise<void> | null} */
let recalled = null;

/** @type {(time?: string) => number} */
const instant = (time) => (time ? Date.parse(time) : 0);

/** @returns {Kept[]} The latest played first. */
function everything() {
  known ??= storage
    .keys(PREFIX)
    .map(storage.read)
    .sort(
      (/** @type {Kept} */ one, /** @type {Kept} */ other) =>
        instant(other.played_at) - instant(one.played_at),
    );
  return known ?? [];
}

export const receipts = () => everything().filter(({ club_id }) => club_id === session.club?.id);

export const isBusy = () => due.size > 0;

/** Checks that table's log soon, and keeps a receipt for its end. @param {Table} table */
export function keepReceipt({ id, club_id, label, played_at }) {
  due.set(id, { id, club_id, label, played_at });
  if (!isChecking) checkInTurn();
}

/** The alarm stays with its receipt, and leaves the top of the page. @param {Kept} kept */
export const heed = (kept) =>
  store({ ...kept, alarms: kept.alarms.map((alarm) => ({ ...alarm, heeded: true })) });

/** Call it at any time: it goes over older tables once a visit, and then once an hour. */
export async function checkOldReceipts() {
  if (!session.club || (round.club === session.club.id && Date.now() - round.at < BETWEEN_ROUNDS)) return;
  round = { club: session.club.id, at: Date.now() };
  await recallOnce();
  const [latest, older] = [receipts().slice(0, IN_A_ROUND), receipts().slice(IN_A_ROUND)];
  older.sort((one, other) => instant(one.checked_at) - instant(other.checked_at));
  for (const table of [...latest, ...older.slice(0, IN_A_ROUND)]) if (!due.has(table.id)) keepReceipt(table);
}

async function checkInTurn() {
  isChecking = true;
  for (const [id, table] of due) {
    const began = performance.now();
    due.delete(id);
    if (connection.token && table.club_id === session.club?.id)
      await check(table).catch((error) => failed(table, error));
    redraw();
    // A long log is asked for seldom, so that recording never waits behind it.
    await pause(Math.max(LEAST_PAUSE, 5 * (performance.now() - began)));
  }
  isChecking = false;
}

/** @type {(table: Table, error: unknown) => void} */
function failed(table, error) {
  if (error instanceof OutOfReach) due.set(table.id, table);
  else if (!(error instanceof Refused)) reportError(error);
}

/** @param {Table} table */
async function check(table) {
  // Or a new receipt would take the place of one that only the cookie still has.
  await recallOnce();
  /** @type {Kept | null} Read before the log, so that it cannot be the newer of the two. */
  const before = storage.read(PREFIX + table.id);
  const log = await logOf(table);
  const earlier = [...(before?.alarms ?? []), ...(before?.receipt ? [{ receipt: before.receipt }] : [])];
  /** @type {Kept} */
  const kept = { ...table, receipt: null, alarms: [], checked_at: new Date().toISOString() };
  for (const { receipt, ...was } of /** @type {Alarm[]} */ (earlier)) {
    const verdict = typeof log === "string" ? log : receipt ? judged(log, receipt) : "matches";
    if (verdict === "matches") continue;
    if (verdict !== "withheld") kept.alarms.push({ receipt, fault: verdict, heeded: was.heeded });
    else if (was.fault) kept.alarms.push({ receipt, ...was });
    else Object.assign(kept, { receipt, withheld: true });
  }
  if (typeof log !== "string") kept.receipt ??= receiptOf(log);
  else if (!earlier.length && log === "altered") kept.alarms.push({ receipt: null, fault: log });
  // The earliest receipts prove the most, and the latest alarm must be heard.
  kept.alarms.splice(MOST_ALARMS - 1, kept.alarms.length - MOST_ALARMS);
  if (!kept.label && typeof log !== "string") {
    const { label, played_at } = await get(`/tables/${table.id}`);
    Object.assign(kept, { label, played_at });
  }
  // Unless another tab has got there first.
  const isUnchanged = JSON.stringify(storage.read(PREFIX + table.id)) === JSON.stringify(before);
  if (isUnchanged && (kept.receipt || kept.alarms.length)) store(kept);
}

/** @type {(table: Table) => Promise<import("./chain.js").Log | "altered" | "gone">} */
async function logOf({ id, club_id }) {
  try {
    const log = (await request("GET", `/tables/${id}/log`, { patience: PATIENCE })).content;
    return (await isWhole(id, log)) ? log : "altered";
  } catch (/** @type {any} */ error) {
    if (error.code === "damaged_log") return "altered";
    if (error.code === "not_found" && club_id === session.club?.id) return "gone";
    throw error;
  }
}

/** @param {Kept} kept */
function store(kept) {
  storage.write(PREFIX + kept.id, kept);
  known = null;
  const surplus = everything().filter(
    ({ id, alarms }, place) => place >= MOST_TABLES && id !== kept.id && !alarms.length,
  );
  for (const { id } of surplus) storage.remove(PREFIX + id);
  known = null;
  remember();
}

/** The codes alone, which is all that fits. A code that has raised an alarm is the one to keep. */
function remember() {
  const line = (/** @type {Kept} */ { club_id, id, alarms, receipt }) => [
    club_id,
    id,
    (alarms[0]?.receipt ?? receipt)?.receipt,
  ];
  const lines = everything()
    .map(line)
    .filter(([, , code]) => code);
  if (recalled && lines.length) lasting.keep("receipts", lines.slice(0, MOST_IN_THE_COOKIE));
}

function recallOnce() {
  recalled ??= recall().catch(() => {
    recalled = null;
  });
  return recalled;
}

/** Safari erases local storage after a week without a visit. */
async function recall() {
  /** @type {[string, string, string][] | null} */
  const lines = await lasting.recall("receipts");
  for (const [club_id, id, code] of lines ?? []) {
    const receipt = { receipt: code, table_id: id, version: Number.parseInt(code, 10), scores: [] };
    if (!storage.read(PREFIX + id)) storage.write(PREFIX + id, { id, club_id, receipt, alarms: [] });
  }
  known = null;
}

addEventListener("storage", () => (known = null));
