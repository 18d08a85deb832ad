// localStorage, as JSON. Copies of what the server said may be thrown away; nothing else may.

const COPY = "copy/";
const PREFIX = "casekeeper/";

export const keys = (prefix) =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX + prefix))
    .map((key) => key.slice(PREFIX.length));

export const read = (key) => JSON.parse(localStorage.getItem(PREFIX + key));

export const remove = (key) => localStorage.removeItem(PREFIX + key);

export function write(key, value) {
  const store = () => localStorage.setItem(PREFIX + key, JSON.stringify(value));
  try {
    store();
  } catch {
    dropCopies();
    store();
  }
}

export const readCopy = (key) => read(COPY + key);

export const copies = (prefix) => keys(COPY + prefix).map(read);

export function writeCopy(key, value) {
  try {
    localStorage.setItem(PREFIX + COPY + key, JSON.stringify(value));
  } catch {
    remove(COPY + key);
  }
}

export function dropCopies(prefix = "") {
  keys(COPY + prefix).forEach(remove);
}
