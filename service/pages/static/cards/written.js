// The server's sentences have cards as the API writes them. A player reads "K♣" or "R♣", not "KC".

import { playerNames } from "../data/session.js";
import { indexOf, RANKS, suitOf, theCard } from "./pack.js";

/** @type {Record<string, string>} The selector after each sign keeps a phone from drawing it as an emoji. */
const SIGNS = { S: "♠\ufe0e", H: "♥\ufe0e", D: "♦\ufe0e", C: "♣\ufe0e" };
// A letter alone is one of Faro's ranks, unless it begins a word such as "J’ai".
const CARD = /(?:10|[2-9AJCQK])[SHDC]|T(?:1\d|2[01]|[1-9])|FOOL|JOKER|[JQK](?!['’])/.source;
const QUOTED = /“[^”]*”|«[^»]*»|`[^`]*`/.source;
const LETTER = /[\p{L}\p{N}]/u.source;

/** @type {(card: string) => string} */
export function written(card) {
  const sign = SIGNS[suitOf(card)];
  return sign || RANKS.includes(card) ? indexOf(card) + (sign ?? "") : theCard(card);
}

/**
 * Names and quotations are people's own words, and stay as they are: somebody may be called JC.
 * @param {string} sentence
 */
export function withSigns(sentence) {
  /** @type {string[]} */
  const names = playerNames().filter((/** @type {string} */ name) => sentence.includes(name));
  const literal = names
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  // The last choice takes any other word whole, so that no card is found within one.
  const parts = `${QUOTED}|(?:${[...literal, `(${CARD})`].join("|")})(?!${LETTER})|${LETTER}+`;
  return sentence.replace(new RegExp(parts, "gu"), (part, card, place) => {
    if (!card) return part;
    const begins = /(^|[.?!] )$/.test(sentence.slice(0, place));
    return begins ? written(card).replace(/^./, (first) => first.toUpperCase()) : written(card);
  });
}
