// An entry that is still on the phone, in a player's words. The server words those that it has taken.

import { nameOf, SUIT_NAMES } from "../../cards/pack.js";
import { written } from "../../cards/written.js";
import { kitFor } from "../../games/index.js";
import { listed, number, plural, signed, words } from "../../lib/format.js";
import { describe } from "./describe.js";

/** @typedef {Record<string, any>} Action */

/** @type {(code: string) => string} */
const term = (code) => words(code).toLowerCase();

/** @type {(cards: string | string[]) => string} */
const laid = (cards) => (Array.isArray(cards) ? cards : cards.split(" ")).map(written).join(", ");

/** @type {(amounts: Record<string, number>) => string} */
const each = (amounts) =>
  Object.entries(amounts)
    .map(([name, amount]) => `${name} ${signed(amount)}`)
    .join(", ");

/** @type {(...parts: unknown[]) => string} */
const clauses = (...parts) => parts.flat().filter(Boolean).join(", ");

/** @type {(bid: Action) => string} */
function terms({ contract, scheme, suit, slam, bid_points, announcements = [], declarations = [] }) {
  if (!scheme) return contract && words(contract);
  const trumps = words(scheme) + (suit ? ` in ${SUIT_NAMES[suit]}` : "");
  return clauses(
    trumps,
    slam ? "slam" : `bid ${bid_points ?? 0}`,
    [...announcements, ...declarations].map(term),
  );
}

/** @type {(result: Action) => string} */
function result(result) {
  const { scores, taken, declarer = "The declarer", partner, points, defence_points, oudlers } = result;
  const { petit_au_bout, slam, handfuls = [], miseres = [], failed = [] } = result;
  if (scores) return `Scores: ${each(scores)}`;
  if (taken) return clauses(Object.entries(taken).map(([name, cards]) => `${name} took ${laid(cards)}`));
  const side = partner ? `${declarer}, ${partner === declarer ? "alone" : `with ${partner}`},` : declarer;
  const took =
    points == null
      ? `left the defence ${number(defence_points, 1)} points`
      : `took ${number(points, 1)} points`;
  return clauses(
    `${side} ${took}${oudlers == null ? "" : ` and ${plural(oudlers, "oudler")}`}`,
    terms(result),
    petit_au_bout && `petit au bout to the ${petit_au_bout}`,
    result.slam_announced && "slam announced",
    typeof slam === "string" && `slam by the ${slam}`,
    result.slam_made && "slam made",
    handfuls.map((/** @type {Action} */ { player, size }) => `${player}'s ${size} handful`),
    miseres.map((/** @type {string} */ player) => `${player}'s misère`),
    failed.map((/** @type {string} */ code) => `${term(code)} failed`),
  );
}

/** @type {(on: string | string[]) => string} */
const backed = (on) =>
  listed([on].flat().map((one) => (/^[a-z]/.test(one) ? term(one) : `the ${nameOf(one)}`)));

/** @type {(sale: Action) => string} */
const goods = ({ card, face_down }) => (card ? written(card) : plural(face_down, "unseen card"));

/** @type {(move: Action, way: string) => string} */
const cash = ({ cash_with }, way) => (cash_with ? `, paid in cash ${way} ${cash_with}` : "");

/** @type {Record<string, (action: Action) => string>} */
const SENTENCES = {
  deal: ({ turn_up, row }) =>
    clauses("A hand is dealt", turn_up && `${written(turn_up)} turned up`, row && laid(row)),
  result,
  throw_in: () => "The hand is thrown in",
  end: () => "The hand ends",

  pass: ({ player }) => `${player} passes`,
  bid: (bid) => `${bid.player} bids ${terms(bid)}`,
  contract: (bid) => `${bid.player} plays ${terms(bid)}`,
  call: ({ player, card }) => `${player} calls ${written(card)}`,
  dog: ({ cards }) => `The dog is ${cards?.length ? laid(cards) : "not seen"}`,
  discard: ({ player, cards }) => `${player} discards ${laid(cards)}`,
  announce_slam: ({ player }) => `${player} announces a slam`,
  handful: ({ player, size, cards }) => clauses(`${player} shows a ${size} handful`, cards && laid(cards)),
  play: ({ player, card }) => `${player} plays ${written(card)}`,
  trick: ({ cards }) => `A trick of ${laid(cards)}`,

  turn: ({ player, card, cards }) =>
    card ? `${player} turns ${written(card)}` : `The bank turns ${cards.map(nameOf).join(", then ")}`,
  purchase: (sale) => `${sale.buyer} buys ${goods(sale)} from ${sale.seller} for ${number(sale.price)}`,
  offer: (sale) => `${sale.buyer} offers ${sale.seller} ${number(sale.price)} for ${goods(sale)}`,
  spare: ({ cards }) => `The spare hand is ${laid(cards)}`,
  choose: ({ player, play }) => `${player} chooses to play ${play}`,
  take: ({ player, count }) => `${player} takes ${plural(count, "card")}`,

  soda: ({ card }) => `The soda is the ${nameOf(card)}`,
  bet: ({ player, stake, on, order, copper, insured, prison }) =>
    clauses(
      `${player} bets ${number(stake)} on ${order ? `the order ${order.join(", ")}` : backed(on)}`,
      copper && "coppered",
      insured && "insured",
      prison && "to go to prison on a refait",
    ),
  withdraw: () => "A bet is taken back",
  ride: ({ on, paix }) => `${paix ? "A bet's winnings ride" : "A bet rides"}${on ? ` on ${backed(on)}` : ""}`,
  coup: ({ rouge, noir }) => `Rouge has ${laid(rouge)}; noir has ${laid(noir)}`,

  join: ({ player, after }) => `${player} sits down${after ? ` after ${after}` : ""}`,
  leave: ({ player }) => `${player} leaves the table`,
  buy_in: (move) => `${move.player} buys ${plural(move.amount, "chip")}${cash(move, "to")}`,
  cash_out: (move) =>
    `${move.player} ${move.final ? "is counted at" : "cashes out"} ${plural(move.amount, "chip")}${cash(move, "by")}`,
  adjust: ({ amounts, reason }) => `An adjustment, “${reason}”: ${each(amounts)}`,
  dispute: ({ hand, claim, evidence }) =>
    evidence ? `Hand ${hand} is disputed, with evidence: “${claim}”` : `Hand ${hand} is disputed: “${claim}”`,
  accept_evidence: ({ hand }) => `The evidence that was offered about hand ${hand} is accepted`,
  set_aside_evidence: ({ hand }) => `The evidence that was offered about hand ${hand} is set aside`,
  close: () => "The table is closed",
};

/**
 * Words for an action of a game that has no controls made for it, whose `bid` or `turn` need not be as above.
 * @type {(action: Action, game?: { actions: object }) => ((action: Action) => string) | undefined}
 */
export function ownWords({ type, scores }, game) {
  const said = game && type in game.actions && !scores && kitFor(game).spoken;
  return said ? (action) => said(action, game) : undefined;
}

/** @type {(actions: Action[], game?: { actions: object }) => string} */
export const spoken = (actions, game) =>
  actions
    .map((action) => `${(ownWords(action, game) ?? SENTENCES[action.type] ?? describe)(action)}.`)
    .join(" ");
