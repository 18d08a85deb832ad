// The server's sentences have cards as the API writes them. A player reads "K♣", not "KC".

import { playerNames } from "../data/session.js";
import { nameOf, rankOf, suitOf } from "./pack.js";

/** @type {Record<string, string>} The selector after each sign keeps a phone from drawing it as an emoji. */
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
const WORD = /[\p{L}\d]+/gu;
const CARD = /^((10|[2-9AJCQK])[SHDC]|T([1-9]|1\d|2[01])|FOOL|JOKER)$/;

/** @type {(card: string) => string} */
export function written(card) {
  const sign = SIGNS[suitOf(card)];
  return sign ? rankOf(card) + sign : nameOf(card).replace(/^T/, "t");
}

/**
 * Somebody may be called JC.
 * @param {string} sentence
 */
export function withSigns(sentence) {
  /** @type {(word: string) => boolean} */
  const isAName = (word) => playerNames().join(" ").match(WORD)?.includes(word);
  return sentence.replace(WORD, (word) => (CARD.test(word) && !isAName(word) ? written(word) : word));
}
