// Small values that outlive local storage, which Safari erases after a week without a visit. The server puts
// each in a cookie, and an iPhone copies cookies into an app that is added to its home screen.

import { OutOfReach } from "./api.js";

const PATIENCE = 10_000;

/** @typedef {"links" | "receipts"} Name */

/** @type {(name: Name, options: RequestInit) => Promise<Response>} */
async function ask(name, options) {
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), PATIENCE);
  const headers = { "Casekeeper-Origin": location.origin };
  const response = await fetch(`/kept/${name}`, { ...options, headers, signal: waiting.signal }).catch(
    () => null,
  );
  if (!response?.ok) throw new OutOfReach();
  return response;
}

/** @type {Promise<unknown>} */
let latest = Promise.resolve();

/**
 * At most 2,800 bytes of JSON; null forgets it. With no connection nothing is kept, so call it at each visit.
 * @type {(name: Name, value: unknown) => Promise<unknown>}
 */
export function keep(name, value) {
  const body = value === null ? "" : JSON.stringify(value);
  // In turn, so that an earlier value never lands on top of a later one.
  latest = latest.then(() => ask(name, { method: "PUT", body })).catch(() => {});
  return latest;
}

/**
 * Null if nothing was kept. Throws `OutOfReach` if that cannot be told.
 * @type {(name: Name) => Promise<any>}
 */
export const recall = async (name) => (await ask(name, {})).json().catch(() => null);
