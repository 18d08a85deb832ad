// One table, kept up to date: it is read when the feed has news of it, and only the hands that changed are fetched.

import { redraw } from "../lib/dom.js";
import { OutOfReach, Refused, items, request } from "./api.js";
import { onChange } from "./feed.js";
import * as outbox from "./outbox.js";
import { readRecent } from "./recent.js";
import { may } from "./session.js";
import * as storage from "./storage.js";

const PACE = { every: 800, gap: 100 };
const PATIENCE = 5000;
// A long table's copy leaves out its hands, and so leaves room for the outbox.
const MOST_ACTIONS_COPIED = 2000;
// A longer table opens with its latest hands. An evening has fewer of either.
const MOST_HANDS_AT_FIRST = 200;
const MOST_ACTIONS_AT_FIRST = 1500;

/**
 * Gives { id, table, hands, first, recent, error, refresh(), reach(number), stop() }. `hands` are in order
 * of play, and leave out those whose number is below `first`.
 */
export function follow(id) {
  const following = { id, table: null, hands: [], first: 1, recent: [], ...storage.readCopy(`table/${id}`), error: null };
  let etag = null;
  let queue = Promise.resolve();
  const stopping = new AbortController();
  let wanted = Infinity;

  async function read() {
    if (wanted < following.first) etag = null;
    const headers = etag ? { "If-None-Match": etag } : {};
    const reply = await request("GET", `/tables/${id}`, { headers, patience: PATIENCE });
    if (reply.status === 304) return outbox.caughtUp(following.table);
    const table = reply.content;
    const after = etag && canBuildOn(following.table, table) ? following.table.version : 0;
    const first = after ? following.first : Math.min(wanted, firstShown(table));
    const changed = await items(`/tables/${id}/hands`, { after, first });
    const byNumber = new Map(
      [...(after ? following.hands : []), ...changed].map((hand) => [hand.number, hand]),
    );
    const hands = [...byNumber.values()].sort((one, other) => one.slot - other.slot || one.place - other.place);
    const recent = may("recorder") ? await readRecent(table, hands, after ? following.recent : []) : [];
    // With hands that are newer than its table, the page would count a queued hand twice.
    if (!recent || changed.some((hand) => hand.version > table.version)) return read();
    Object.assign(following, { table, hands, first, recent, error: null });
    etag = reply.headers.get("ETag");
    copy(following);
    outbox.caughtUp(table);
    redraw();
  }

  function failed(error) {
    if (!(error instanceof Refused || error instanceof OutOfReach)) return reportError(error);
    following.error = error;
    if (error.status === 404) stopping.abort();
    redraw();
  }

  following.refresh = () => (queue = queue.then(read).catch(failed));
  /** Whether that hand is here, if there is one. If not, it is sent for. */
  following.reach = (number) => {
    const asked = Math.max(1, number);
    if (asked < Math.min(wanted, following.first)) {
      wanted = asked;
      following.refresh();
    }
    return !(asked < following.first);
  };
  following.stop = () => {
    stopping.abort();
    outbox.sent.removeEventListener(id, following.refresh);
  };
  outbox.sent.addEventListener(id, following.refresh);
  onChange(id, following.refresh, stopping.signal, { ...PACE, version: () => following.table?.version });
  following.refresh();
  return following;
}

/** Not after a renaming, which changes every hand and no version; nor after a restore from a backup. */
const canBuildOn = (before, now) =>
  before.version <= now.version &&
  Object.keys(before.balances).every((name) => Object.hasOwn(now.balances, name));

function firstShown({ hands, version }) {
  const fitting = Math.ceil((MOST_ACTIONS_AT_FIRST * hands) / version);
  return Math.max(1, hands + 1 - Math.min(MOST_HANDS_AT_FIRST, fitting + 1));
}

function copy({ id, table, hands, first, recent }) {
  const isShort = hands.reduce((count, hand) => count + hand.actions.length, 0) <= MOST_ACTIONS_COPIED;
  storage.dropCopies("table/");
  storage.writeCopy(`table/${id}`, isShort ? { table, hands, first, recent } : { table });
}

/** The table that this phone can open with no connection, if any. */
export const copiedTable = () => storage.copies("table/")[0]?.table;
