// Names for the keys and the measures of the built-in games' statistics.

import { TERMS } from "../../games/tarot/terms.js";
import { t } from "../../lib/language.js";

/** @type {Record<string, string>} */
const MEASURES = {
  best: t("Best move"),
  bets: t("Bets"),
  declared: t("Declared the contract"),
  defeated: t("Defeated"),
  expected: t("Expected"),
  fair_price: t("Fair price"),
  gain: t("Gain"),
  gave_away: t("Gave away"),
  lost: t("Lost"),
  luck: t("Luck"),
  made: t("Made"),
  margin: t("Margin"),
  points: t("Points"),
  pot: t("Pot"),
  price: t("Price"),
  profit: t("Profit"),
  result: t("Result"),
  revokes: t("Revokes"),
  score: t("Score"),
  skill: t("Skill"),
  staked: t("Staked"),
  won: t("Won"),
};

/** @type {Record<string, string>} */
const KEYS = {
  "": t("Overall"),
  // The tarots
  ...TERMS,
  must_follow_suit: t("Did not follow suit"),
  must_trump: t("Did not trump"),
  must_overtrump: t("Did not overtrump"),
  // The banking games
  banker: t("Banker"),
  punter: t("Punter"),
  rank: t("One rank"),
  ranks: t("Several ranks"),
  odd: t("Odd"),
  even: t("Even"),
  high_card: t("High card"),
  call: t("Calling the turn"),
  paroli: t("Paroli"),
  paix: t("Paix"),
  "long ride": t("Long ride"),
  rouge: t("Rouge"),
  noir: t("Noir"),
  couleur: t("Couleur"),
  inverse: t("Inverse"),
  insured: t("Insured"),
  prison: t("Prison"),
  half: t("Half lost"),
  // Speculation
  best_trump: t("Best trump"),
  face_down: t("Face down"),
  bought: t("With a card bought"),
  dealt: t("With a card dealt"),
  turn_up: t("With the turn-up"),
  // Abstrac
  first: t("Playing first"),
  second: t("Playing second"),
  choose: t("Choosing who starts"),
  take: t("Taking cards"),
  misere: t("Misère"),
  none: t("No combination"),
};

/**
 * A game from another package has codes of its own, and a key may be a number or a player's name.
 * @type {(names: Record<string, string>, code: string) => string}
 */
const named = (names, code) =>
  Object.hasOwn(names, code)
    ? names[code]
    : code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {string} measure */
export const measureName = (measure) => named(MEASURES, measure);

/** @type {(key: string) => string} */
export function keyName(key) {
  const [, bet] = /^coppered_(.+)/.exec(key) ?? [];
  if (bet) return t("{bet}, coppered", { bet: keyName(bet) });
  const [, kind, size] = /^(set|run)_of_(\d+)$/.exec(key) ?? [];
  if (kind) return kind === "set" ? t("Set of {size}", { size }) : t("Run of {size}", { size });
  return named(KEYS, key);
}
