// Abstrac: the row, what can be taken from it, and each player's combinations.

import { face, tiles } from "../../cards/faces.js";
import { nameOf } from "../../cards/pack.js";
import { cardsField } from "../../cards/picker.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, plural, words } from "../../lib/format.js";
import { felt, turnPrompt } from "../parts/felt.js";
import { actor, bind, enter, given, inline, who, worded } from "../parts/forms.js";
import * as follower from "./follower.js";
import { pack } from "./follower.js";

const COUNTS = [1, 2, 3];
const PLAYS = ["first", "second"];

const packSize = (rules) => pack(rules).flat().length;

const row = (cards) => h("ol.abstrac-row", cards.map((card) => h("li", { key: card }, face(card))));

const forms = {
  deal: {
    title: "The row",
    label: "Deal this row",
    fields: (action, { rules }) =>
      cardsField({
        label: "From the exposed end",
        pack: pack(rules),
        count: packSize(rules),
        shown: (cards) => h(".felt.laying", row(cards)),
        ...bind(action, "row"),
      }),
    ready: (action, { rules }) => action.row?.length === packSize(rules),
  },
  choose: {
    title: "Who plays first",
    fields: (action, scene) => [actor(action, scene), h(".even", choice({ label: "Plays", options: worded(PLAYS), ...bind(action, "play") }))],
    ready: (action) => given(action, "player", "play"),
  },
  take: {
    title: "A take",
    fields: (action, scene) => [actor(action, scene), h(".even", choice({ label: "Cards taken", options: COUNTS, ...bind(action, "count") }))],
    ready: (action) => given(action, "player", "count"),
  },
  // One player's pile is enough, since the other has the rest.
  result: {
    title: "The cards taken",
    label: "Save result",
    previews: true,
    blank: ({ names }) => ({ taken: { [names[0]]: [] } }),
    fields(action, { names, rules }) {
      const [[player, cards]] = Object.entries(action.taken);
      return [
        who("Whose pile", names, { value: player, onchange: (other) => (action.taken = { [other]: cards }) }),
        cardsField({ label: `${player} took`, pack: pack(rules), value: cards, onchange: (pile) => (action.taken = { [player]: pile }) }),
      ];
    },
    ready: (action) => Object.values(action.taken).flat().length > 0,
  },
};

const byPiles = (scene) => scene.canRecord && !scene.rehearsal && button("Score by the cards taken", () => enter(forms.result, scene, { type: "result" }));

const between = (scene) => [inline(forms.deal, scene, { type: "deal" }), byPiles(scene)];

function during(scene) {
  const { view, names, canRecord } = scene;
  const choosing = view.phase === "choose";
  return [
    turnPrompt(scene, view.turn, choosing ? "choose" : "take", h("span.label", `${plural(view.row.length, "card")} left`)),
    canRecord && (choosing ? choices(scene) : takes(scene)),
    felt("The row, from its exposed end", row(view.row)),
    h(".piles", names.map((name) => pile(view.seats.find(({ player }) => player === name)))),
    byPiles(scene),
  ];
}

const choices = ({ view, record }) =>
  h(".pair", PLAYS.map((play) => button(`Play ${play}`, () => record({ type: "choose", player: view.turn, play }), { kind: "primary" })));

function takes({ view, record }) {
  const take = (count) => {
    const cards = view.row.slice(0, count);
    const props = { disabled: cards.length < count, "aria-label": `Take ${count}: ${listed(cards.map(nameOf))}` };
    return button([`Take ${count}`, tiles(cards)], () => record({ type: "take", player: view.turn, count }), props);
  };
  return h(".takes", COUNTS.map(take));
}

function pile({ player, taken, combinations, points, multiplier }) {
  const loose = taken.filter((card) => !combinations.some(({ cards }) => cards.includes(card)));
  const line = (label, cards, worth) => h("li", h("span.label", label), tiles(cards), h("b", worth));
  return h(
    ".field",
    { role: "group", "aria-label": `${player}'s cards` },
    h(".row.spread", h("h3.clip", player), h("span.muted", `${plural(points, "point")} × ${plural(multiplier, "card")}`)),
    h("ul.card-rows", combinations.map((one) => line(words(one.kind), one.cards, one.points)), loose.length > 0 && line("Loose", loose)),
  );
}

const laid = ({ draft }) => [draft.deal?.row ?? []];

export const abstrac = { follower, forms, between, during, laid };
