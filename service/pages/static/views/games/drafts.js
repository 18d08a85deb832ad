// A definition that has been typed and not saved. It is kept at each keystroke, and outlives signing out.

import { session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { t } from "../../lib/language.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {number | null} version Of the saved game that it began from.
 */

const folder = () => `definition/${session.club.id}`;

/** @param {string} path Of the editor's page. */
export function draftOf(path) {
  const key = folder() + path;
  return {
    /** @type {() => Draft | null} */
    read: () => storage.read(key),
    keep: (/** @type {Draft} */ draft) => storage.write(key, draft),
    drop: () => storage.remove(key),
  };
}

/** @type {() => { path: string, title: string }[]} */
export const drafts = () =>
  storage.keys(`${folder()}/`).map((/** @type {string} */ key) => ({
    path: key.slice(folder().length),
    title: /^title: *(.+)/m.exec(storage.read(key).text)?.[1] ?? t("A game with no title"),
  }));
