// French Tarot: its contracts, the dog, handfuls, and the result.

import { FOOL, TAROT_PACK, TRUMP, TRUMPS } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";
import { actor, bind, given, who } from "../parts/forms.js";
import { COURT_CARDS } from "./auction.js";
import { HANDFULS, contractField, contracts, resultForm } from "./french-result.js";
import { tarotKit } from "./kit.js";
import { TERMS } from "./terms.js";
import { PACK, best, holding, showsDiscard } from "./tricks.js";

const DOG_TAKEN = ["prise", "pousse", "garde"];

const dogSize = (players) => (players.length === 5 ? 3 : 6);

const termsForm = (title, label) => ({
  title,
  fields: (action, { names, rules }) => [who(label, names, bind(action, "player")), contractField(action, rules)],
  ready: (action) => given(action, "player", "contract"),
});

/** A handful is shown before its owner's first card. */
const mayShowHandful = ({ view, names }) =>
  names.filter((name) => !view || ![...view.handfuls, ...(view.tricks[0]?.plays ?? [])].some(({ player }) => player === name));

const handfulForm = {
  title: t("A handful"),
  fields(action, scene) {
    const sizes = HANDFULS[scene.players.length];
    const options = Object.entries(sizes).map(([value, trumps]) => ({ value, label: TERMS[value], hint: tn("{count} trump", "{count} trumps", trumps) }));
    const { view } = scene;
    const among = view && action.player && [...holding(view, action.player).possible, ...(showsDiscard(view, action) ? view.discard : [])];
    return [
      who(t("Shown by"), mayShowHandful(scene), bind(action, "player")),
      h(".even", choice({ label: t("Size"), options, ...bind(action, "size") })),
      cardsField({ label: t("Cards, if noted"), pack: [[...TRUMPS, FOOL]], count: sizes[action.size], among, ...bind(action, "cards") }),
    ];
  },
  ready: (action, { players }) =>
    given(action, "player", "size") && [0, HANDFULS[players.length][action.size]].includes(action.cards?.length ?? 0),
  finish: (action) => ({ ...action, cards: action.cards?.length ? action.cards : null }),
};

const dogForm = {
  title: t("The dog"),
  fields(action, { view, players }) {
    const held = view ? [...Object.values(view.hands), ...view.handfuls.map(({ cards }) => cards)].flat() : [];
    const among = PACK.filter((card) => !held.includes(card) || view.dog.includes(card));
    return cardsField({ label: t("The dog"), pack: TAROT_PACK, count: dogSize(players), among, ...bind(action, "cards") });
  },
  ready: (action, { players }) => action.cards?.length === dogSize(players),
};

export const frenchTarot = tarotKit({
  overtrumping: true,
  tricks: (players) => (PACK.length - dogSize(players)) / players.length,
  discarder: (_, contract) => (DOG_TAKEN.includes(contract?.contract) ? contract.player : null),
  nextSpeaker: ({ players, auction }) => players[auction.length],
  calls: (players) => players.length === 5,
  leader: (view) => (view.slam_announced ? view.declarer : view.players[0]),
  winner: (cards) => best(cards, [TRUMP]),

  bids({ view, rules, record }) {
    const all = contracts(rules);
    const highest = all.indexOf(view.auction.findLast((said) => said.contract)?.contract);
    const bid = (contract) => () => record({ type: "bid", player: view.turn, contract });
    return all.map((contract, place) => button(TERMS[contract], bid(contract), { kind: "primary", disabled: place <= highest }));
  },

  preliminaries(scene, open) {
    const { view } = scene;
    const begun = view.tricks.length > 0;
    return [
      !begun && !view.dog.length && !view.discard.length && [t("Dog"), open("dog")],
      mayShowHandful(scene).length > 0 && [t("Handful"), open("handful")],
      !begun && !view.slam_announced && [TERMS.slam, open("announce_slam", { player: view.declarer })],
    ];
  },

  forms: {
    bid: termsForm(t("A bid"), t("Bid by")),
    contract: termsForm(t("The contract"), t("Declarer")),
    call: {
      title: t("The call"),
      fields: (action, scene) => [actor(action, scene, t("Declarer")), cardField({ label: t("Card"), pack: COURT_CARDS, ...bind(action, "card") })],
      ready: (action) => given(action, "player", "card"),
    },
    dog: dogForm,
    announce_slam: {
      title: t("Announce a slam"),
      fields: (action, scene) => [actor(action, scene, t("Declarer")), h("p.muted", t("The declarer undertakes to win every trick, and leads."))],
      ready: (action) => given(action, "player"),
    },
    handful: handfulForm,
    result: resultForm,
  },
});
