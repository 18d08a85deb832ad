// French Tarot: its contracts, the dog, handfuls, and the result.

import { FOOL, TAROT_PACK, TRUMP, TRUMPS } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { words } from "../../lib/format.js";
import { actor, bind, given, who } from "../parts/forms.js";
import { COURT_CARDS } from "./auction.js";
import { HANDFULS, contractField, contracts, resultForm } from "./french-result.js";
import { tarotKit } from "./kit.js";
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
  title: "A handful",
  fields(action, scene) {
    const sizes = HANDFULS[scene.players.length];
    const options = Object.entries(sizes).map(([value, trumps]) => ({ value, label: words(value), hint: `${trumps} trumps` }));
    const { view } = scene;
    const among = view && action.player && [...holding(view, action.player).possible, ...(showsDiscard(view, action) ? view.discard : [])];
    return [
      who("Shown by", mayShowHandful(scene), bind(action, "player")),
      h(".even", choice({ label: "Size", options, ...bind(action, "size") })),
      cardsField({ label: "Cards, if noted", pack: [[...TRUMPS, FOOL]], count: sizes[action.size], among, ...bind(action, "cards") }),
    ];
  },
  ready: (action, { players }) =>
    given(action, "player", "size") && [0, HANDFULS[players.length][action.size]].includes(action.cards?.length ?? 0),
  finish: (action) => ({ ...action, cards: action.cards?.length ? action.cards : null }),
};

const dogForm = {
  title: "The dog",
  fields(action, { view, players }) {
    const held = view ? [...Object.values(view.hands), ...view.handfuls.map(({ cards }) => cards)].flat() : [];
    const among = PACK.filter((card) => !held.includes(card) || view.dog.includes(card));
    return cardsField({ label: "The dog", pack: TAROT_PACK, count: dogSize(players), among, ...bind(action, "cards") });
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
  described: (terms) => words(terms.contract),

  bids({ view, rules, record }) {
    const all = contracts(rules);
    const highest = all.indexOf(view.auction.findLast((said) => said.contract)?.contract);
    const bid = (contract) => () => record({ type: "bid", player: view.turn, contract });
    return all.map((contract, place) => button(words(contract), bid(contract), { kind: "primary", disabled: place <= highest }));
  },

  preliminaries(scene, open) {
    const { view } = scene;
    const begun = view.tricks.length > 0;
    return [
      !begun && !view.dog.length && !view.discard.length && ["Dog", open("dog")],
      mayShowHandful(scene).length > 0 && ["Handful", open("handful")],
      !begun && !view.slam_announced && ["Slam", open("announce_slam", { player: view.declarer })],
    ];
  },

  forms: {
    bid: termsForm("A bid", "Bid by"),
    contract: termsForm("The contract", "Declarer"),
    call: {
      title: "The call",
      fields: (action, scene) => [actor(action, scene, "Declarer"), cardField({ label: "Card", pack: COURT_CARDS, ...bind(action, "card") })],
      ready: (action) => given(action, "player", "card"),
    },
    dog: dogForm,
    announce_slam: {
      title: "Announce a slam",
      fields: (action, scene) => [actor(action, scene, "Declarer"), h("p.muted", "The declarer undertakes to win every trick, and leads.")],
      ready: (action) => given(action, "player"),
    },
    handful: handfulForm,
    result: resultForm,
  },
});
