// Actions on their way to the server. An entry is what one tap recorded:
//
//   { key, table, order, version, actions, hand, state, problem, undoes, before }
//
// `key` is its Idempotency-Key, so that sending it twice, or from two tabs, records it once. `version` is its
// If-Match: the table as its user saw it, plus the entries ahead of it, since each action makes one version.
// `state` goes from "new" through "tried" (it may have arrived) to "done", or to "refused", which holds up
// the entries behind it until somebody decides. Each has a storage key of its own, so tabs never overwrite
// one another's.
//
// `hand` is the hand that was on the screen: { number, open, dealer, players }. The server refuses the entry
// if that is not the hand that it meets. Entries about the table itself have none, nor have those of 1.0.0.
// `before` puts a late entry ahead of a stored action: { action, earlier, later, what }.

import { redraw } from "../lib/dom.js";
import { t } from "../lib/language.js";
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

/** What the screen takes as done. A refused entry is not, unless it opens a hand: the deal has passed all the same. */
export const pending = (table) =>
  ahead(table).flatMap((entry) => (entry.state === "refused" && !opensAHand(entry) ? [] : entry.actions));

export const opensAHand = (entry) => entry.hand?.open === false;

/** The entries behind this one that belong to the same hand. */
export function restOfHand(entry) {
  const later = behind(entry).filter(({ hand }) => hand);
  // Until its deal has gone, a hand's number is a guess, which may have changed between two of its moves.
  const other = later.findIndex(({ hand }) => !hand.open || (entry.hand.open && hand.number !== entry.hand.number));
  return other < 0 ? later : later.slice(0, other);
}

export function add(table, actions, more = {}) {
  const last = entries(table.id).at(-1);
  const version = last && (last.state !== "done" || end(last) > table.version) ? end(last) : table.version;
  const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
  keep({ ...newEntry(table.id, actions), order, version, ...more });
  changed();
}

export const newEntry = (table, actions) => ({ key: newKey(), table, actions, state: "new" });

export const isUndo = (entry) => entry.actions.some((action) => action.type === "undo");

/** Made of the past as it was seen, and so not to be sent again once another phone has recorded. */
export const rewrites = (entry) => entry.actions.some(({ type }) => ["undo", "correct", "ruling"].includes(type));

/** The entry that an undo would take back, if it is one that the table does not show yet. */
export const lastAhead = (table) => ahead(table).findLast((entry) => !isUndo(entry));

/** Takes back the last thing that this phone's user sees, whether or not the server has it yet. An undo needs its number. */
export function undo(table, action) {
  const last = lastAhead(table);
  // If-Match makes sure that "the latest" is still the one that was on the screen.
  if (!last) return add(table, [{ type: "undo", ...(action && { action }) }]);
  if (["new", "refused"].includes(last.state)) return discard(last);
  const undos = last.actions.map((_, place) => ({ type: "undo", action: last.version + place }));
  add(table, undos.reverse(), { undoes: last.key });
}

/** Only for entries that the server is known not to have. */
export function discard(...unwanted) {
  const [first] = unwanted;
  const goes = (entry) => unwanted.some(({ key }) => key === entry.key || key === entry.undoes);
  const queue = [first, ...behind(first)];
  queue.filter(goes).forEach(forget);
  line(first, queue.filter((entry) => !goes(entry)));
}

export function discardAll(id) {
  unsent(id).forEach(forget);
  changed();
}

/** Sends a refused entry again, as it is given here, and after the entry `first` if one is given. */
export function resend(entry, first = null) {
  const again = { ...entry, state: "new", problem: null };
  const others = behind(entry).filter(({ key }) => key !== first?.key);
  line(again, [first, again, ...others].filter(Boolean));
}

/** What was refused only because of the link in use may pass with another. */
export function retryForbidden() {
  const isForbidden = ({ state, problem }) => state === "refused" && ["forbidden", "not_found"].includes(problem.code);
  for (const entry of everything().filter(isForbidden)) resend(entry);
}

/** Lines entries up from a place in the queue, each on the version that the one before it makes. */
function line({ order, version }, queue) {
  for (const entry of queue) {
    keep({ ...entry, order, version });
    order += 1;
    version += entry.actions.length;
  }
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
  const { content } = await request("POST", `/tables/${entry.table}/actions`, { body: body(entry), headers });
  if (!storage.read(FOLDER + entry.key)) return;
  const number = opensAHand(entry) && entry.actions[0].type === "deal" && content.open_hand;
  for (const move of number ? restOfHand(entry) : []) {
    if (move.hand.number !== number) keep({ ...move, hand: { ...move.hand, number } });
  }
  keep({ ...entry, state: "done" });
}

export function body({ actions, hand, before }) {
  if (before) {
    const { action, earlier, later, what } = before;
    const reason = t("Played before {what}, and sent late", { what });
    return { actions: [{ type: "correct", changes: [{ action, with: [...earlier, ...actions, ...later] }], reason }] };
  }
  if (!hand) return { actions };
  const { number, dealer, players } = hand;
  return { actions, open_hand: hand.open ? { number, dealer, players } : null };
}

function refused(entry, problem) {
  // Another tab may have dealt with it meanwhile.
  const stored = storage.read(FOLDER + entry.key);
  if (stored?.state !== "tried" || stored.version !== entry.version) return;
  const takenBack = entries(entry.table).some((other) => other.undoes === entry.key);
  if (takenBack) discard(entry);
  else keep({ ...entry, state: "refused", problem });
}
