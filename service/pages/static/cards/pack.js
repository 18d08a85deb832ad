// The cards as the API writes them, and their names.

import { t } from "../lib/language.js";

export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const TRUMP = "T";
export const FOOL = "FOOL";
/** In evidence, a card that nobody remembers. */
export const UNKNOWN = "?";
export const JOKER = "JOKER";
export const TRUMPS = Array.from({ length: 21 }, (_, index) => TRUMP + (index + 1));
export const HONOURS = ["T1", "T21", FOOL];

/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: t("spades"), H: t("hearts"), D: t("diamonds"), C: t("clubs"), T: t("trumps") };
const RANK_NAMES = { A: t("Ace"), J: t("Jack"), C: t("Cavalier"), Q: t("Queen"), K: t("King") };
const THE_RANKS = { A: t("the Ace"), J: t("the Jack"), C: t("the Cavalier"), Q: t("the Queen"), K: t("the King") };
const INITIALS = t("A J C Q K").split(" ");

/** One list of cards for each suit. */
export const suited = (ranks) => SUITS.map((suit) => ranks.map((rank) => rank + suit));

export const STANDARD_PACK = suited(RANKS);
export const TAROT_PACK = [...suited([...RANKS.slice(0, 11), "C", "Q", "K"]), [...TRUMPS, FOOL]];

export const isTrump = (card) => TRUMPS.includes(card);
export const isRed = (card) => ["H", "D"].includes(suitOf(card));

/** Empty for the Fool, the Joker and a bare rank, which is all that Faro keeps of a card. */
export function suitOf(card) {
  if (card === FOOL || card === JOKER || card === UNKNOWN || RANKS.includes(card)) return "";
  return isTrump(card) ? TRUMP : card.at(-1);
}

export function rankOf(card) {
  if (isTrump(card)) return card.slice(1);
  return suitOf(card) ? card.slice(0, -1) : card;
}

/** The rank as it is printed in a card's corner: a French King has an R. */
export const indexOf = (card) => INITIALS[Object.keys(RANK_NAMES).indexOf(rankOf(card))] ?? rankOf(card);

const inSuit = (rank, card) => (suitOf(card) ? t("{rank} of {suit}", { rank, suit: SUIT_NAMES[suitOf(card)] }) : rank);

/** On its own, as a label: "Queen of spades". */
export function nameOf(card) {
  if (card === FOOL) return t("The Fool");
  if (card === UNKNOWN) return t("An unknown card");
  if (card === JOKER) return t("The Joker");
  if (isTrump(card)) return t("Trump {number}", { number: rankOf(card) });
  return inSuit(RANK_NAMES[rankOf(card)] ?? rankOf(card), card);
}

/** Within a sentence, with the article that it takes: "the Queen of spades". */
export function theCard(card) {
  if (card === FOOL) return t("the Fool");
  if (card === UNKNOWN) return t("an unknown card");
  if (card === JOKER) return t("the Joker");
  if (isTrump(card)) return t("trump {number}", { number: rankOf(card) });
  return inSuit(THE_RANKS[rankOf(card)] ?? t("the {pips}", { pips: rankOf(card) }), card);
}
