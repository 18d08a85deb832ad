// The public API, which is all that these pages know of the server.

import { redraw } from "../lib/dom.js";
import { language, t } from "../lib/language.js";

const PATIENCE = 10_000;
const LONGEST_PAGE = 500;
const TROUBLE_ON_THE_WAY = [408, 502, 503, 504];

/** `token` is null while nobody is signed in. */
export const connection = {
  token: null,
  offline: false,
  trouble: null,
  inPlainWords: (problem) => problem.detail,
  tokenFor() {},
  onUnauthorized() {},
  onOutOfReach() {},
};

/** The server said no. Its problem document's members (`code`, `status`, …) are copied on. */
export class Refused extends Error {
  constructor(problem) {
    super(connection.inPlainWords(problem));
    Object.assign(this, problem, { problem });
  }
}

/** No answer came, so a write may or may not have happened. */
export class OutOfReach extends Error {
  message = t("The server is out of reach. Try again in a moment.");
}

/** `crypto.randomUUID` is missing on plain http, which is how phones at a table connect. */
export const newKey = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

/** Resolves to { status, headers, content }. */
export async function request(method, path, options = {}) {
  const { body, headers, as = "json", patience = PATIENCE, token = connection.tokenFor(path) } = options;
  const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
  // Not `AbortSignal.timeout`, which iOS 15 lacks.
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  let response, content;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      cache: "no-store",
      signal: waiting.signal,
      headers: {
        Authorization: `Bearer ${token}`,
        "Accept-Language": language.code,
        ...(isJson && { "Content-Type": "application/json" }),
        ...headers,
      },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (response.status === 503) content = await response.json();
    if (TROUBLE_ON_THE_WAY.includes(response.status)) throw new OutOfReach();
    // An answer that is not ours, such as a hotel's sign-in page, fails to parse and so counts as none.
    if (![204, 304].includes(response.status)) content = await response[response.ok ? as : "json"]();
  } catch {
    // The server may know more, such as that its disk is full. After one sentence it speaks to programs.
    const trouble = content?.cause && content.cause !== "unreachable" ? content.detail.replace(/\. .*/, ".") : null;
    reached(false, trouble);
    connection.onOutOfReach();
    throw Object.assign(new OutOfReach(), trouble && { message: trouble });
  } finally {
    clearTimeout(timer);
  }
  reached(true);
  if (response.status === 401) connection.onUnauthorized(token);
  if (response.status >= 400) throw new Refused(content);
  return { status: response.status, headers: response.headers, content };
}

function reached(yes, trouble) {
  if (connection.offline === yes || (trouble && trouble !== connection.trouble)) redraw();
  connection.offline = !yes;
  connection.trouble = trouble;
}

export const get = async (path, query) => (await request("GET", withQuery(path, query))).content;

/** Every page of a list. */
export async function items(path, query = {}) {
  const all = [];
  let cursor = null;
  do {
    const page = await get(path, { limit: LONGEST_PAGE, ...query, cursor });
    all.push(...page.items);
    cursor = page.cursor;
  } while (cursor);
  return all;
}

const write = (method) => async (path, body, headers) =>
  (await request(method, path, { body, headers })).content;

export const post = write("POST");
export const patch = write("PATCH");
export const del = write("DELETE");

/** A `post` for one form. Pressing its button again after a lost answer is then a retry, and not a twin. */
export function postOnce() {
  const keys = new Map();
  return (path, body) => {
    const same = JSON.stringify([path, body]);
    if (!keys.has(same)) keys.set(same, newKey());
    return post(path, body, { "Idempotency-Key": keys.get(same) });
  };
}

/** Saves a file. A plain link cannot carry the token. */
export async function download(path, fallbackName) {
  const { headers, content } = await request("GET", path, { as: "blob", patience: 6 * PATIENCE });
  const named = /filename\*=UTF-8''(.+)/.exec(headers.get("Content-Disposition"));
  save(content, named ? decodeURIComponent(named[1]) : fallbackName);
}

export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE);
}
