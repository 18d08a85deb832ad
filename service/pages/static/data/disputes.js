// The club's open disputes, read only while something on the screen asks for them.

import { redraw } from "../lib/dom.js";
import { connection, items } from "./api.js";
import { ANYTHING, onChange } from "./feed.js";
import { load } from "./loading.js";
import { clubPath } from "./session.js";

/**
 * @typedef {object} Disputed A hand, as `GET /disputes` gives it.
 * @property {string} table_id
 * @property {string} label
 * @property {string} played_at
 * @property {boolean} for_money
 * @property {number} hand
 * @property {Record<string, number>} scores
 */

/** @type {{ reader?: string, loading?: any }} */
let latest = {};
let isStale = false;

function goStale() {
  isStale = true;
  redraw();
}
onChange(ANYTHING, goStale, new AbortController().signal, { every: 15_000, gap: 2000 });

/** As `load` gives it. For a view to call. */
export function disputesLoading() {
  const reader = `${connection.token} ${clubPath()}`;
  if (latest.reader !== reader) latest = { reader, loading: load(() => items(clubPath("/disputes"))) };
  else if (isStale) latest.loading.reload();
  isStale = false;
  return latest.loading;
}

/** @type {() => Disputed[]} */
export const openDisputes = () => disputesLoading().value ?? [];
