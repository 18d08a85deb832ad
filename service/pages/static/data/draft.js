// What is half entered at a table. It outlives a reload, as the outbox does.

import * as storage from "./storage.js";

/**
 * `draft` is changed in place, and `keep()` stores it if it has changed.
 * @param {string} table Its id.
 */
export function draftAt(table) {
  const key = `draft/${table}`;
  const draft = storage.readCopy(key) ?? {};
  let kept = JSON.stringify(draft);
  return {
    draft,
    keep() {
      const now = JSON.stringify(draft);
      if (now !== kept) storage.writeCopy(key, draft);
      kept = now;
    },
    drop: () => storage.dropCopies(key),
  };
}
