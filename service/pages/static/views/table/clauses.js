// What the sentences about entries are made of.

import { written } from "../../cards/written.js";

/** @type {(...parts: unknown[]) => string} */
export const clauses = (...parts) => parts.flat().filter(Boolean).join(", ");

/** @type {(cards: string | string[]) => string} */
export const laid = (cards) => clauses((Array.isArray(cards) ? cards : cards.split(" ")).map(written));
