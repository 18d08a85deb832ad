// Abstrac: the row, what can be taken from it, and each player's combinations.

import { face, tiles } from "../../cards/faces.js";
import { nameOf } from "../../cards/pack.js";
import { cardsField } from "../../cards/picker.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { felt, turnPrompt } from "../parts/felt.js";
import { actor, bind, enter, given, inline, who } from "../parts/forms.js";
import * as follower from "./follower.js";
import { pack } from "./follower.js";

const COUNTS = [1, 2, 3];
const PLAYS = [{ value: "first", label: t("Play first") }, { value: "second", label: t("Play second") }];
const COMBINATIONS = { set: t("Of a kind"), run: t("Run") };

const packSize = (rules) => pack(rules).flat().length;

const row = (cards) => h("ol.abstrac-row", cards.map((card) => h("li", { key: card }, face(card))));

const forms = {
  deal: {
    title: t("The row"),
    label: t("Deal this row"),
    fields: (action, { rules }) =>
      cardsField({
        label: t("From the exposed end"),
        pack: pack(rules),
        count: packSize(rules),
        shown: (cards) => h(".felt.laying", row(cards)),
        ...bind(action, "row"),
      }),
    ready: (action, { rules }) => action.row?.length === packSize(rules),
  },
  choose: {
    title: t("Who plays first"),
    fields: (action, scene) => [actor(action, scene), h(".even", choice({ label: t("Choice"), options: PLAYS, ...bind(action, "play") }))],
    ready: (action) => given(action, "player", "play"),
  },
  take: {
    title: t("A take"),
    fields: (action, scene) => [actor(action, scene), h(".even", choice({ label: t("Cards taken"), options: COUNTS, ...bind(action, "count") }))],
    ready: (action) => given(action, "player", "count"),
  },
  // One player's pile is enough, since the other has the rest.
  result: {
    title: t("The cards taken"),
    label: t("Save result"),
    previews: true,
    blank: ({ names }) => ({ taken: { [names[0]]: [] } }),
    fields(action, { names, rules }) {
      const [[player, cards]] = Object.entries(action.taken);
      return [
        who(t("Whose pile"), names, { value: player, onchange: (other) => (action.taken = { [other]: cards }) }),
        cardsField({ label: t("{player} took", { player }), pack: pack(rules), value: cards, onchange: (pile) => (action.taken = { [player]: pile }) }),
      ];
    },
    ready: (action) => Object.values(action.taken).flat().length > 0,
  },
};

const byPiles = (scene) => scene.canRecord && !scene.rehearsal && button(t("Score by the cards taken"), () => enter(forms.result, scene, { type: "result" }));

const between = (scene) => [inline(forms.deal, scene, { type: "deal" }), byPiles(scene)];

function during(scene) {
  const { view, names, canRecord } = scene;
  const choosing = view.phase === "choose";
  return [
    turnPrompt(scene, view.turn, choosing ? "choose" : "take", h("span.label", tn("{count} card left", "{count} cards left", view.row.length))),
    canRecord && (choosing ? choices(scene) : takes(scene)),
    felt(t("The row, from its exposed end"), row(view.row)),
    h(".piles", names.map((name) => pile(view.seats.find(({ player }) => player === name)))),
    byPiles(scene),
  ];
}

const choices = ({ view, record }) =>
  h(".pair", PLAYS.map(({ value: play, label }) => button(label, () => record({ type: "choose", player: view.turn, play }), { kind: "primary" })));

function takes({ view, record }) {
  const take = (count) => {
    const cards = view.row.slice(0, count);
    const props = { disabled: cards.length < count, "aria-label": t("Take {count}: {cards}", { count, cards: listed(cards.map(nameOf)) }) };
    return button([t("Take {count}", { count }), tiles(cards)], () => record({ type: "take", player: view.turn, count }), props);
  };
  return h(".takes", COUNTS.map(take));
}

function pile({ player, taken, combinations, points, multiplier }) {
  const loose = taken.filter((card) => !combinations.some(({ cards }) => cards.includes(card)));
  const line = (label, cards, worth) => h("li", h("span.label", label), tiles(cards), h("b", worth));
  return h(
    ".field",
    { role: "group", "aria-label": t("{player}'s cards", { player }) },
    h(".row.spread", h("h3.clip", player), h("span.muted", `${tn("{count} point", "{count} points", points)} × ${tn("{count} card", "{count} cards", multiplier)}`)),
    h("ul.card-rows", combinations.map((one) => line(COMBINATIONS[one.kind], one.cards, one.points)), loose.length > 0 && line(t("Loose"), loose)),
  );
}

const laid = ({ draft }) => [draft.deal?.row ?? []];

export const abstrac = { follower, forms, between, during, laid };
