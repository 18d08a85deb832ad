// The forms of the actions that both tarot games have.

import { HONOURS, TAROT_PACK, rankOf } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";
import { roundFrom } from "../ahead.js";
import { spots } from "../parts/felt.js";
import { actor, bind, bindOptional, given, who } from "../parts/forms.js";
import { PACK, holding } from "./tricks.js";

const NEVER_DISCARDED = [...HONOURS, ...PACK.filter((card) => rankOf(card) === "K")];

/** The cards that are left out of the tricks: the dog, or the dealer's extra two. */
export const spareCards = (variant, players) => PACK.length - variant.tricks(players) * players.length;

/** A whole trick, each card over the name of its player once the leader is known. `forgetting` makes it evidence. */
export function trickField(action, { players }, among, forgetting) {
  const order = action.leader ? roundFrom(players, action.leader) : players.map((_, place) => t("Card {number}", { number: place + 1 }));
  const laid = (cards) => order.map((name, place) => ({ name, card: cards[place], state: place === cards.length && "due" }));
  const shown = (cards) => [h(".felt.sticks", spots(laid(cards))), forgetting];
  return cardsField({ label: t("Cards"), pack: TAROT_PACK, count: players.length, among, shown, hasGaps: Boolean(forgetting), ...bind(action, "cards") });
}

export const sharedForms = (variant) => ({
  deal: dealForm(variant),
  pass: { title: t("Pass"), fields: actor, ready: (action) => given(action, "player") },
  discard: {
    title: t("The discard"),
    fields: (action, scene) => [
      actor(action, scene),
      cardsField({
        label: t("Put away"),
        pack: TAROT_PACK,
        count: spareCards(variant, scene.players),
        among: scene.view && holding(scene.view, action.player).possible,
        barred: NEVER_DISCARDED,
        ...bind(action, "cards"),
      }),
    ],
    ready: (action, { players }) => action.player && action.cards?.length === spareCards(variant, players),
  },
  play: {
    title: t("A card"),
    fields: (action, scene) => [actor(action, scene), cardField({ label: t("Card"), pack: TAROT_PACK, ...bind(action, "card") })],
    ready: (action) => given(action, "player", "card"),
  },
  trick: {
    title: t("A trick"),
    fields: (action, scene) => [who(t("Led by, if not in turn"), scene.names, bindOptional(action, "leader")), trickField(action, scene)],
    ready: (action, { players }) => action.cards?.length === players.length,
  },
});

function dealForm(variant) {
  const due = (player, players) => variant.tricks(players) + (player === variant.discarder(players, null) ? spareCards(variant, players) : 0);
  const known = (action) => Object.entries(action.hands ?? {}).filter(([, cards]) => cards.length);
  return {
    title: t("The cards as dealt"),
    label: t("Deal"),
    blank: ({ names }) => ({ showing: names[0] }),
    fields(action, { names, players }) {
      const player = action.showing;
      const cardsOf = (name) => own(action.hands, name) ?? [];
      const options = names.map((value) => ({ value, label: value, hint: t("{chosen} of {count}", { chosen: cardsOf(value).length, count: due(value, players) }) }));
      const elsewhere = known(action).flatMap(([name, cards]) => (name === player ? [] : cards));
      return [
        h("p.hint", t("Enter as many hands as you know. Viewers will not see them.")),
        h(".even", choice({ label: t("Whose cards"), hideLabel: true, options, ...bind(action, "showing") })),
        cardsField({
          label: t("{player}'s cards", { player }),
          pack: TAROT_PACK,
          count: due(player, players),
          among: PACK.filter((card) => !elsewhere.includes(card)),
          value: cardsOf(player),
          onchange: (cards) => (action.hands = { ...action.hands, [player]: cards }),
        }),
      ];
    },
    ready: (action, { players }) => known(action).every(([player, cards]) => cards.length === due(player, players)),
    finish: (action) => ({ ...action, showing: null, hands: known(action).length ? Object.fromEntries(known(action)) : null }),
  };
}
