// The entries of a tarot hand, in a player's words.

import { written } from "../../cards/written.js";
import { described, TERMS } from "../../games/tarot/terms.js";
import { number } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { clauses, laid } from "./clauses.js";

/** @typedef {Record<string, any>} Action */

/** @type {Record<string, string>} */
const SIDES = { attack: t("the attack"), defence: t("the defence") };

/** @type {Record<string, string>} */
const HANDFULS = {
  simple: t("a simple handful"),
  double: t("a double handful"),
  triple: t("a triple handful"),
};

/** @type {(bid: Action) => string} */
const terms = (bid) =>
  clauses(
    described(bid),
    bid.declarations?.map((/** @type {string} */ code) => TERMS[code]),
  );

/** @type {(result: Action) => string} */
function attack({ declarer, partner }) {
  const facts = { declarer: declarer ?? t("The declarer"), partner };
  if (!partner) return facts.declarer;
  return partner === declarer ? t("{declarer}, alone,", facts) : t("{declarer}, with {partner},", facts);
}

/** @type {(result: Action) => string} */
function count(result) {
  const { points, defence_points, oudlers } = result;
  const facts = { attack: attack(result), points: number(points ?? defence_points, 1) };
  const took =
    points == null
      ? t("{attack} left the defence {points} points", facts)
      : t("{attack} took {points} points", facts);
  return oudlers == null
    ? took
    : tn("{took} and {count} oudler", "{took} and {count} oudlers", oudlers, { took });
}

/** @type {(result: Action) => string} */
export const tarotResult = (result) =>
  clauses(
    count(result),
    terms(result),
    result.petit_au_bout && t("petit au bout to {side}", { side: SIDES[result.petit_au_bout] }),
    result.slam_announced && t("slam announced"),
    typeof result.slam === "string" && t("slam by {side}", { side: SIDES[result.slam] }),
    result.slam_made && t("slam made"),
    result.handfuls?.map((/** @type {Action} */ { player, size }) =>
      t("{handful} for {player}", { player, handful: HANDFULS[size] }),
    ),
    result.miseres?.map((/** @type {string} */ player) => t("a misère for {player}", { player })),
    result.failed?.map((/** @type {string} */ code) =>
      t("{announcement} failed", { announcement: TERMS[code] }),
    ),
  );

/** @type {Record<string, (action: Action) => string>} */
export const TAROT = {
  pass: (pass) => t("{player} passes", pass),
  bid: (bid) => t("{player} bids {terms}", { player: bid.player, terms: terms(bid) }),
  contract: (bid) => t("{player} plays {terms}", { player: bid.player, terms: terms(bid) }),
  call: ({ player, card }) => t("{player} calls {card}", { player, card: written(card) }),
  dog: ({ cards }) =>
    cards?.length ? t("The dog is {cards}", { cards: laid(cards) }) : t("The dog is not seen"),
  discard: ({ player, cards }) => t("{player} discards {cards}", { player, cards: laid(cards) }),
  announce_slam: (slam) => t("{player} announces a slam", slam),
  handful: ({ player, size, cards }) =>
    clauses(t("{player} shows {handful}", { player, handful: HANDFULS[size] }), cards && laid(cards)),
  play: ({ player, card }) => t("{player} plays {card}", { player, card: written(card) }),
  trick: ({ cards, leader }) =>
    clauses(t("A trick of {cards}", { cards: laid(cards) }), leader && t("led by {leader}", { leader })),
};
