// The cards as the API writes them, and their names.

export const SUITS = ["S", "H", "D", "C"];
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
export const TRUMP = "T";
export const FOOL = "FOOL";
/** In evidence, a card that nobody remembers. */
export const UNKNOWN = "?";
export const JOKER = "JOKER";
export const TRUMPS = Array.from({ length: 21 }, (_, index) => TRUMP + (index + 1));
export const HONOURS = ["T1", "T21", FOOL];

export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs", T: "trumps" };
const RANK_NAMES = { A: "Ace", J: "Jack", C: "Cavalier", Q: "Queen", K: "King" };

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

export function nameOf(card) {
  if (card === FOOL) return "The Fool";
  if (card === UNKNOWN) return "An unknown card";
  if (card === JOKER) return "The Joker";
  if (isTrump(card)) return `Trump ${rankOf(card)}`;
  const rank = RANK_NAMES[rankOf(card)] ?? rankOf(card);
  return suitOf(card) ? `${rank} of ${SUIT_NAMES[suitOf(card)]}` : rank;
}
