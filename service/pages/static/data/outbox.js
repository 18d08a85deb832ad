// Actions on their way to the server. An entry is what one tap recorded:
//
//   { key, table, order, version, actions, state, problem, undoes }
//
// `key` is its Idempotency-Key, so that sending it twice, or from two tabs, records it once. `version` is its
// If-Match: the table as its user saw it, plus the entries ahead of it, since each action makes one version.
// `state` goes from "new" through "tried" (it may have arrived) to "done", or to "refused", which holds up
// the entries behind it until somebody decides. Each has a storage key of its own, so tabs never overwrite
// one another's.

import { redraw } from "../lib/dom.js";
import { OutOfReach, Refused, connection, newKey, request } from "./api.js";
import * as storage from "./storage.js";

const FOLDER = "outbox/";
// These say nothing about the actions, so the entry waits for better times.
const NOT_NOW = [401, 429];

export const sent = new EventTarget();

const keep = (entry) => storage.write(FOLDER + entry.key, entry);
const forget = (entry) => storage.remove(FOLDER + entry.key);
const end = (entry) => entry.version + entry.actions.length;

export const everything = () =>
  storage
    .keys(FOLDER)
    .map(storage.read)
    .filter(Boolean)
    .sort((one, other) => one.order - other.order);

const entries = (id) => everything().filter((entry) => entry.table === id);

export const unsent = (id) => entries(id).filter((entry) => entry.state !== "done");

/** The entries that `table`, as last read, does not show yet; less any that an undo behind them cancels. */
function ahead(table) {
  const all = entries(table.id);
  const shown = (entry) => ["tried", "done"].includes(entry.state) && end(entry) <= table.version;
  const waiting = all.filter((entry) => !shown(entry));
  const cancels = (undo, entry) => undo.undoes === entry.key;
  return waiting.filter((entry) => !waiting.some((other) => cancels(other, entry) || cancels(entry, other)));
}

export const pending = (table) => ahead(table).flatMap((entry) => entry.actions);

export function add(table, actions, more = {}) {
  const last = entries(table.id).at(-1);
  const version = last && (last.state !== "done" || end(last) > table.version) ? end(last) : table.version;
  const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
  keep({ key: newKey(), table: table.id, order, version, actions, state: "new", ...more });
  changed();
}

export const isUndo = (entry) => entry.actions.some((action) => action.type === "undo");

/** The entry that an undo would take back, if it is one that the table does not show yet. */
export const lastAhead = (table) => ahead(table).findLast((entry) => !isUndo(entry));

/** Takes back the last thing that this phone's user sees, whether or not the server has it yet. */
export function undo(table) {
  const last = lastAhead(table);
  // If-Match makes sure that "the latest" is still the one that was on the screen.
  if (!last) return add(table, [{ type: "undo" }]);
  if (["new", "refused"].includes(last.state)) return discard(last);
  const undos = last.actions.map((_, place) => ({ type: "undo", action: last.version + place }));
  add(table, undos.reverse(), { undoes: last.key });
}

/** Only for an entry that the server is known not to have. */
export function discard(entry) {
  const undone = entries(entry.table).find((other) => other.undoes === entry.key);
  if (undone) withdraw(undone);
  withdraw(entry);
  changed();
}

function withdraw(entry) {
  forget(entry);
  for (const later of behind(entry)) keep({ ...later, version: later.version - entry.actions.length });
}

export function discardAll(id) {
  unsent(id).forEach(forget);
  changed();
}

/** Sends a refused entry again, on top of the table as it now is, with `actions` in place of its own. */
export function resend(entry, table, actions = entry.actions) {
  const shift = table.version - entry.version;
  for (const later of behind(entry)) keep({ ...later, version: later.version + shift });
  keep({ ...entry, actions, version: table.version, state: "new", problem: null });
  changed();
}

const behind = (entry) => entries(entry.table).filter((other) => other.order > entry.order);

/** Called with each fresh reading of a table. */
export function caughtUp(table) {
  entries(table.id)
    .filter((entry) => entry.state === "done" && end(entry) <= table.version)
    .forEach(forget);
}

function changed() {
  redraw();
  flush();
}

let flushing = null;

export function flush() {
  flushing ??= sendAll().finally(() => (flushing = null));
  return flushing;
}

async function sendAll() {
  const isDue = (entry) => entry.state !== "refused" && unsent(entry.table)[0]?.key === entry.key;
  while (connection.token) {
    const entry = everything().find(isDue);
    if (!entry) return;
    // With no network at all it cannot have arrived, which keeps it free to be simply withdrawn.
    if (connection.offline && !navigator.onLine) return;
    try {
      await send(entry);
    } catch (error) {
      if (error instanceof OutOfReach || NOT_NOW.includes(error.status)) return;
      if (!(error instanceof Refused)) throw error;
      refused(entry, error.problem);
    }
    sent.dispatchEvent(new Event(entry.table));
    redraw();
  }
}

async function send(entry) {
  keep({ ...entry, state: "tried" });
  const headers = { "Idempotency-Key": entry.key, "If-Match": `"${entry.version}"` };
  await request("POST", `/tables/${entry.table}/actions`, { body: { actions: entry.actions }, headers });
  if (storage.read(FOLDER + entry.key)) keep({ ...entry, state: "done" });
}

function refused(entry, problem) {
  // Another tab may have dealt with it meanwhile.
  const stored = storage.read(FOLDER + entry.key);
  if (stored?.state !== "tried" || stored.version !== entry.version) return;
  const takenBack = entries(entry.table).some((other) => other.undoes === entry.key);
  if (takenBack) discard(entry);
  else keep({ ...entry, state: "refused", problem });
}
