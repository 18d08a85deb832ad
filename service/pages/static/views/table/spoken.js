// An entry that is still on the phone, in a player's words. The server words those that it has taken.

import { nameOf, theCard } from "../../cards/pack.js";
import { written } from "../../cards/written.js";
import { kitFor } from "../../games/index.js";
import { listed, number, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { rulingTitle } from "../audit/rulings.js";
import { accountName } from "../fields.js";
import { clauses, laid } from "./clauses.js";
import { describe } from "./describe.js";
import { TAROT, tarotResult } from "./spoken-tarot.js";

/** @typedef {Record<string, any>} Action */

/** @type {Record<string, string>} What a bet can be on, besides a rank. */
const CHANCES = {
  odd: t("the odd cards"),
  even: t("the even cards"),
  high_card: t("the high card"),
  rouge: "rouge",
  noir: "noir",
  couleur: "couleur",
  inverse: "inverse",
};

/** @type {(amounts: Record<string, number>) => string} */
const each = (amounts) =>
  clauses(Object.entries(amounts).map(([name, amount]) => `${accountName(name)} ${signed(amount)}`));

/** @type {(sentence: string, reason?: string) => string} */
const because = (sentence, reason) => (reason ? t("{sentence}: “{reason}”", { sentence, reason }) : sentence);

/** @type {(count: number) => string} */
const chips = (count) => tn("{count} chip", "{count} chips", count);

/** @type {(result: Action) => string} */
function result({ scores, taken, ...tarot }) {
  if (scores) return t("Scores: {scores}", { scores: each(scores) });
  if (!taken) return tarotResult(tarot);
  return clauses(
    Object.entries(taken).map(([player, cards]) =>
      t("{player} took {cards}", { player, cards: laid(cards) }),
    ),
  );
}

/** @type {(on: string | string[]) => string} */
const backed = (on) => listed([on].flat().map((one) => CHANCES[one] ?? theCard(one)));

/** @type {(cards: string[]) => string} */
const inTurn = (cards) =>
  cards.map(nameOf).reduce((first, next) => t("{first}, then {next}", { first, next }));

/** @type {(bet: Action) => string} */
function bet({ player, stake, on, order, copper, insured, prison }) {
  const target = order ? t("the order {cards}", { cards: laid(order) }) : backed(on);
  return clauses(
    t("{player} bets {stake} on {target}", { player, stake: number(stake), target }),
    copper && t("coppered"),
    insured && t("insured"),
    prison && t("to go to prison on a refait"),
  );
}

/** @type {(ride: Action) => string} */
function ride({ on, paix }) {
  if (!on) return paix ? t("A bet's winnings ride") : t("A bet rides");
  const facts = { target: backed(on) };
  return paix ? t("A bet's winnings ride on {target}", facts) : t("A bet rides on {target}", facts);
}

/** @type {(sale: Action) => Record<string, string>} */
const bargain = ({ buyer, seller, price, card, face_down }) => ({
  buyer,
  seller,
  price: number(price),
  goods: card ? written(card) : tn("{count} unseen card", "{count} unseen cards", face_down),
});

/** @type {(cashOut: Action) => string} */
function cashOut({ player, amount, final, cash_with }) {
  const facts = { player, chips: chips(amount) };
  return clauses(
    final ? t("{player} is counted at {chips}", facts) : t("{player} cashes out {chips}", facts),
    cash_with && t("paid in cash by {player}", { player: cash_with }),
  );
}

/** @type {Record<string, (action: Action) => string>} */
const SENTENCES = {
  deal: ({ turn_up, row, hands }) =>
    clauses(
      t("A hand is dealt"),
      turn_up && t("{card} turned up", { card: written(turn_up) }),
      row && laid(row),
      Object.entries(hands ?? {}).map(([player, cards]) =>
        t("{player} holds {cards}", { player, cards: laid(cards) }),
      ),
    ),
  result,
  throw_in: ({ reason, redeal }) =>
    because(
      redeal ? t("The hand is thrown in, and the same dealer deals again") : t("The hand is thrown in"),
      reason,
    ),
  end: () => t("The hand ends"),
  ...TAROT,

  turn: ({ player, card, cards }) =>
    card
      ? t("{player} turns {card}", { player, card: written(card) })
      : t("The bank turns {cards}", {
          cards: inTurn(cards),
        }),
  purchase: (sale) => t("{buyer} buys {goods} from {seller} for {price}", bargain(sale)),
  offer: (sale) => t("{buyer} offers {seller} {price} for {goods}", bargain(sale)),
  spare: ({ cards }) => t("The spare hand is {cards}", { cards: laid(cards) }),
  choose: (choice) =>
    choice.play === "first"
      ? t("{player} chooses to play first", choice)
      : t("{player} chooses to play second", choice),
  take: ({ player, count }) =>
    tn("{player} takes {count} card", "{player} takes {count} cards", count, { player }),

  soda: ({ card }) => t("The soda is {card}", { card: theCard(card) }),
  bet,
  withdraw: () => t("A bet is taken back"),
  ride,
  coup: ({ rouge, noir }) =>
    t("Rouge has {rouge}; noir has {noir}", { rouge: laid(rouge), noir: laid(noir) }),

  join: (seat) => (seat.after ? t("{player} sits down after {after}", seat) : t("{player} sits down", seat)),
  leave: (seat) => t("{player} leaves the table", seat),
  buy_in: ({ player, amount, cash_with }) =>
    clauses(
      t("{player} buys {chips}", { player, chips: chips(amount) }),
      cash_with && t("paid in cash to {player}", { player: cash_with }),
    ),
  cash_out: cashOut,
  adjust: ({ amounts, reason }) =>
    t("An adjustment, “{reason}”: {amounts}", { reason, amounts: each(amounts) }),
  close: () => t("The table is closed"),

  dispute: ({ hand, claim, evidence }) =>
    because(
      evidence?.length
        ? t("Hand {hand} is disputed, with evidence", { hand })
        : t("Hand {hand} is disputed", { hand }),
      claim,
    ),
  evidence: (evidence) => t("Evidence is given about hand {hand}", evidence),
  accept_evidence: (answer) => t("The evidence that was offered about hand {hand} is accepted", answer),
  set_aside_evidence: (answer) => t("The evidence that was offered about hand {hand} is set aside", answer),
  ruling: ({ hand, decision, offender, amounts }) =>
    clauses(
      t("A ruling on hand {hand}: {ruling}", { hand, ruling: rulingTitle({ decision, offender }) }),
      amounts && each(amounts),
    ),
  correct: ({ reason }) => t("A correction: {reason}", { reason }),
  undo: ({ action }) =>
    action ? t("Taking back entry {number}", { number: action }) : t("Taking back the last entry"),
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
