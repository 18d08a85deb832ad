// Card by card: the trick on the cloth, and under it the cards that the next player can have.

import { face, tiles } from "../../cards/faces.js";
import { SUIT_NAMES, TAROT_PACK, TRUMP, nameOf, theCard } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { confirmed } from "../../lib/sheet.js";
import { spots, turnPrompt } from "../parts/felt.js";
import { askWhich, enter } from "../parts/forms.js";
import { TERMS, described } from "./terms.js";
import { breach, cardsOf, deniedAt, holding, suitLed } from "./tricks.js";

const DUTIES = {
  must_follow_suit: (player, suit) =>
    suit === TRUMP ? t("{player} must follow trumps", { player }) : t("{player} must follow {suit}", { player, suit: SUIT_NAMES[suit] }),
  must_trump: (player) => t("{player} must play a trump", { player }),
  must_overtrump: (player) => t("{player} must play a higher trump", { player }),
  called_suit_led: (player) => t("{player} may not lead the called suit", { player }),
};

export function play(scene, variant) {
  const { view, draft, canRecord } = scene;
  const leads = !view.trick.plays.length;
  const player = (leads && draft.lead?.trick === view.trick.number && draft.lead.player) || view.turn;
  return [
    turnPrompt(scene, player, leads ? "lead" : "play", h("span.label", t("Trick {number} of {count}", { number: view.trick.number, count: view.trick_count }))),
    canRecord && preliminaries(scene, variant),
    trickOnTheCloth(scene, player),
    canRecord && [cards(scene, variant, player), button(t("Somebody led out of turn"), () => chooseLeader(scene), { kind: "small", disabled: !leads })],
    history(view),
  ];
}

/** Until the next lead the last trick stays, as it would on a table, so that its last card can be checked. */
function trickOnTheCloth({ ctx, view, names }, due) {
  const trick = view.tricks.at(-1) ?? view.trick;
  const place = (name) => ({
    name,
    card: trick.plays.find(({ player }) => player === name)?.card,
    state: { due: name === due, faded: trick.winner && name !== trick.winner },
    tricks: view.tricks.filter(({ winner }) => winner === name).length,
  });
  const { declarer, contract, called, partner, slam_announced } = view;
  const terms = [described(contract), called && (partner ? t("with {partner}", { partner }) : t("calling {card}", { card: theCard(called) })), slam_announced && t("slam announced")];
  return h(
    ".felt.sticks",
    { role: "group", "aria-label": t("The trick") },
    spots(names.map(place)),
    // The findings themselves are under the cards, where they move nothing.
    h("p.felt-note.clip", ctx.table.hand?.findings.length > 0 && h("b", t("A rule was broken"), " · "), t("{declarer}: {terms}", { declarer, terms: terms.filter(Boolean).join(", ") })),
  );
}

function cards({ view, record }, { overtrumping }, player) {
  const { held, possible } = holding(view, player);
  const broken = (card) => DUTIES[breach(view, held, card, overtrumping)]?.(player, suitLed(cardsOf(view.trick)));

  function state(card) {
    if (!possible.includes(card)) return { gone: true };
    if (broken(card)) return { mark: "illegal", note: t("illegal: {fault}", { fault: broken(card) }) };
    const trick = deniedAt(view, player, card, overtrumping);
    return trick ? { mark: "doubtful", note: t("would prove a revoke at trick {trick}", { trick }) } : {};
  }

  async function onpick(card) {
    const action = { type: "play", player, card };
    const fault = player === view.turn ? broken(card) : t("{player} is not the one to lead", { player });
    if (!fault) return record(action);
    const question = t("{fault}. If this card really was played, it is recorded with a finding.", { fault });
    if (await confirmed(t("{card}?", { card: nameOf(card) }), question, t("Record as played"))) await record({ ...action, as_played: true });
  }

  const label = t("{player}'s card", { player });
  if (held.length === possible.length) return picker({ label, pack: [possible], state, onpick, draw: face, kind: "held" });
  const doubts = possible.some((card) => state(card).mark === "doubtful");
  return [picker({ label, pack: TAROT_PACK, state, onpick }), doubts && h("p.hint", t("A faded card would prove that {player} revoked.", { player }))];
}

function preliminaries(scene, variant) {
  const { view } = scene;
  const open = (type, start) => () => enter(variant.forms[type], scene, { type, ...start });
  const discards = !view.tricks.length && view.discarder && !view.discard.length;
  const offers = [...variant.preliminaries(scene, open), discards && [t("Discard"), open("discard", { player: view.discarder })]];
  return h(".game-tools", offers.filter(Boolean).map(([label, act]) => button(label, act, { kind: "small", key: label })));
}

async function chooseLeader({ view, draft, names }) {
  const player = await askWhich(t("Who led?"), names);
  if (player) draft.lead = { player, trick: view.trick.number };
}

function history(view) {
  const row = (label, laid, note) => laid?.length > 0 && h("li", { key: label }, h("span.label.clip", label), tiles(laid), h("span.clip", note));
  const rows = [
    row(t("Dog"), view.dog),
    row(t("Discard"), view.discard),
    ...(view.handfuls ?? []).map(({ player, size, cards: shown }) =>
      h("li", h("span.label", t("Handful")), tiles(shown), h("span.clip", `${player}, ${TERMS[size]}`)),
    ),
    ...view.tricks.filter((trick) => trick.winner).map((trick) => row(t("Trick {number}", trick), cardsOf(trick), trick.winner)),
  ].filter(Boolean);
  return rows.length > 0 && disclosure(t("The hand so far"), h("ul.card-rows", rows));
}
