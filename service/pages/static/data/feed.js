// Telling pages when to read again. One stream of the club's events serves them all, and without it they poll.

import { connection } from "./api.js";
import { pause } from "./loading.js";
import { pacing, SHORT_GAP } from "./pacing.js";
import { refreshClub, session, signing } from "./session.js";

export const ANYTHING = "anything";
/** What is no event: the club with its lock, and its players, seasons, payees and tokens. */
export const DIRECTORY = "directory";

// The server speaks every ten seconds.
const LONGEST_SILENCE = 25_000;
const FIRST_RETRY = 1000;
const LONGEST_RETRY = 30_000;

/** @type {Set<{ what: string, tell(version: number): void }>} */
const listeners = new Set();
/** @type {{ club?: string, token?: string | null, ending?: AbortController }} */
let followed = {};
let isLive = false;

/**
 * Calls `refresh` whenever `what` may have changed, while the page is in view and until `signal` says that it is
 * left. `what` is a stream's id, ANYTHING or DIRECTORY. Calls never overlap. In the long run they are `gap`
 * milliseconds apart. With no stream, or while `version()` is behind the stream's news, they come at `every`.
 * @param {string} what
 * @param {() => unknown} refresh
 * @param {AbortSignal} signal
 * @param {{ every?: number, gap?: number, version?: () => number }} [options]
 */
export async function onChange(what, refresh, signal, options = {}) {
  // On a busy evening something changes with every card.
  const { every = 3000, gap = what === ANYTHING ? every : SHORT_GAP, version = () => Infinity } = options;
  const restAfter = pacing(gap);
  let isStale = false;
  let latest = 0;
  let wake = () => {};
  /** @param {number} announced */
  function tell(announced) {
    isStale = true;
    latest = announced;
    wake();
  }
  const listener = { what, tell };
  listeners.add(listener);
  while (!signal.aborted) {
    if (!isStale || document.hidden) {
      await Promise.race([pause(every), new Promise((resolve) => (wake = () => resolve(null)))]);
    }
    const isCurrent = isLive && !isStale && version() >= latest;
    if (signal.aborted || document.hidden || isCurrent) continue;
    isStale = false;
    await Promise.resolve().then(refresh).catch(reportError);
    if (isLive) await pause(restAfter(performance.now()));
  }
  listeners.delete(listener);
}

/** Call it whenever the reader or their club may have changed. */
export function followTheSession() {
  const club = signing.ready ? session.club?.id : undefined;
  if (club === followed.club && connection.token === followed.token) return;
  followed = { ...followed, club, token: connection.token };
  reconnect();
}

/** A browser has only six connections to a server, so a page that is out of view gives its own up. */
function reconnect() {
  followed.ending?.abort();
  followed.ending = new AbortController();
  isLive = false;
  if (followed.club && !document.hidden) keepListening(followed.club, followed.ending.signal);
}

/** @type {(club: string, signal: AbortSignal) => Promise<void>} */
async function keepListening(club, signal) {
  for (let wait = FIRST_RETRY; !signal.aborted; wait = Math.min(2 * wait, LONGEST_RETRY)) {
    const status = await listen(club, signal).catch(() => null);
    // A token for one table may not follow the club.
    if (signal.aborted || status === 403) return;
    if (isLive) {
      isLive = false;
      wait = FIRST_RETRY;
      announce();
    }
    // So that a server which has restarted does not get every phone back at once.
    await pause(wait * (0.5 + Math.random()));
  }
}

/**
 * Not `EventSource`, which can neither send a token nor tell a silent stream from a dead one.
 * @type {(club: string, signal: AbortSignal) => Promise<number>}
 */
async function listen(club, signal) {
  const { token } = connection;
  const line = new AbortController();
  const hangUp = () => line.abort();
  let silence = setTimeout(hangUp, LONGEST_SILENCE);
  signal.addEventListener("abort", hangUp);
  // The stream may be as dead as that request. The next one has every page read again, and so makes up for it.
  connection.onOutOfReach = hangUp;
  try {
    const { ok, status, body, headers } = await fetch(`/api/v1/clubs/${club}/events?cursor=latest`, {
      cache: "no-store",
      signal: line.signal,
      headers: { Accept: "text/event-stream", Authorization: `Bearer ${token}` },
    });
    if (status === 401) connection.onUnauthorized(token);
    if (!(ok && body && headers.get("Content-Type")?.startsWith("text/event-stream"))) return status;
    for await (const text of linesOf(body)) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE);
      heard(text);
    }
    return status;
  } finally {
    clearTimeout(silence);
    signal.removeEventListener("abort", hangUp);
    hangUp();
  }
}

/** @param {ReadableStream<Uint8Array>} body */
async function* linesOf(body) {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = (rest + decoder.decode(piece.value, { stream: true })).split("\n");
    rest = lines.pop() ?? "";
    yield* lines;
  }
}

/** @param {string} line */
function heard(line) {
  if (line.startsWith("data:")) {
    const { stream, version, data } = JSON.parse(line.slice("data:".length));
    announce([stream], version);
    // The books may speak of tables, as when one is withdrawn.
    announce([ANYTHING, data.table, data.tables].flat());
  } else if (line === ": directory") {
    // A stream starts with this, which covers whatever happened before it. A new name changes every page.
    isLive = true;
    announce();
  }
}

/** @type {(changed?: string[], version?: number) => void} */
function announce(changed, version = 0) {
  for (const { what, tell } of listeners) if (!changed || changed.includes(what)) tell(version);
}

// Every page shows names, and many the lock.
onChange(DIRECTORY, () => followed.club && refreshClub(), new AbortController().signal, { every: 15_000 });

document.addEventListener("visibilitychange", reconnect);
addEventListener("online", reconnect);
addEventListener("offline", reconnect);
