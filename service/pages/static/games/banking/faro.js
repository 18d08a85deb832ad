// Faro, Basset and Stuss. The layout is also the case and the keyboard: a tap on a rank shows that card.

import { face } from "../../cards/faces.js";
import { RANKS } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { sum } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { item, list } from "../../views/parts.js";
import { felt, figure, prompt, spots } from "../parts/felt.js";
import { enter } from "../parts/forms.js";
import * as follower from "./faro-follower.js";
import { OF_A_RANK } from "./faro-follower.js";
import { calls, described, forms } from "./faro-forms.js";
import { chips, ending, justSettled, openBets, opening, placeBet } from "./parts.js";

const RIDES = {
  paix: t("Paix"),
  paroli: t("Paroli"),
  "sept-et-le-va": t("Sept-et-le-va"),
  "quinze-et-le-va": t("Quinze-et-le-va"),
  "trente-et-le-va": t("Trente-et-le-va"),
  "soixante-et-le-va": t("Soixante-et-le-va"),
};

export const faro = { follower, forms, between: opening(t("Shuffle and begin")), during, laid };

/** The bank's card waits for the punters', since a turn is recorded whole. */
const bankCard = ({ view, draft }) => (view && draft.bank?.turn === view.turns.length ? draft.bank.cards : []);

function laid(scene) {
  return [bankCard(scene)];
}

function during(scene) {
  const { view, draft, canRecord } = scene;
  const [bank] = bankCard(scene);
  const wanted = view.phase === "soda" ? t("The soda") : bank ? t("The punters' card") : t("The bank's card");
  const takeBack = () => delete draft.bank;
  return [
    prompt(canRecord ? wanted : t("{player} holds the bank", { player: view.banker }), bank && button(t("Take back"), takeBack, { kind: "quiet small", icon: "undo" })),
    felt(t("The layout"), box(scene, bank), layout(scene, bank, wanted), legend(view)),
    canRecord && button(calls(view).length && view.soda ? t("Place a bet, or call the turn") : t("Place a bet"), () => placeBet(forms.bet, scene), { kind: "primary wide" }),
    rides(scene),
    openBets(scene, described, (bet) => bet.ride && (RIDES[bet.ride] ?? t("Riding"))),
    justSettled(view),
    ending(scene, forms),
  ];
}

function box({ view, canRecord }, bank) {
  const last = view.turns.at(-1) ?? {};
  const dealing = view.phase === "turns";
  return h(
    ".dealing-box",
    spots([
      ...(view.soda || !dealing ? [{ name: t("Soda"), card: view.soda, state: dealing ? "faded" : "due" }] : []),
      { name: t("Bank"), card: bank ?? last.bank, state: canRecord && dealing && !bank && "due faded" },
      { name: t("Punters"), card: bank ? null : last.punters, state: canRecord && (bank ? "due" : "faded") },
    ]),
    figure(tn("turn left", "turns left", view.turns_left), view.turns_left),
  );
}

function layout({ view, draft, record, canRecord }, bank, label) {
  const shownOf = (rank) => [...view.case[RANKS.indexOf(rank)].shown, ...(rank === bank ? ["lost"] : [])];
  // Straight and coppered stakes pull opposite ways, so they are never added together.
  const pile = (rank, copper) => sum(view.bets.filter((bet) => bet.covers.includes(rank) && Boolean(bet.copper) === copper).map((bet) => bet.stake));
  const piles = (rank) => [false, true].map((copper) => [pile(rank, copper), copper]).filter(([amount]) => amount > 0);

  const draw = (rank) => [
    face(rank),
    h("span.beads", Array.from({ length: OF_A_RANK }, (_, place) => h("i", { class: shownOf(rank)[place] }))),
    piles(rank).map(([amount, copper]) => chips(amount, copper)),
  ];

  function state(rank) {
    const left = OF_A_RANK - shownOf(rank).length;
    const stakes = piles(rank).map(([amount, copper]) => (copper ? tn("{count} chip coppered", "{count} chips coppered", amount) : tn("{count} chip staked", "{count} chips staked", amount)));
    return { idle: !left || !canRecord, mark: !left && "dead", note: [tn("{count} left", "{count} left", left), ...stakes].join(", ") };
  }

  async function onpick(rank) {
    if (view.phase === "soda") await record({ type: "soda", card: rank });
    else if (!bank) draft.bank = { cards: [rank], turn: view.turns.length };
    else if (await record({ type: "turn", cards: [bank, rank] })) delete draft.bank;
  }

  return picker({ label, pack: [RANKS], kind: "layout", draw, state, onpick });
}

function legend({ soda, bets }) {
  const bead = (how, text) => h("span.beads", h("i", { class: how }), text);
  const copper = bets.some((bet) => bet.copper) && h("span.beads", h("span.stake.coppered"), t("coppered"));
  return h("p.felt-note.legend", { "aria-hidden": true }, bead("lost", t("bank's")), bead("won", t("punters'")), soda && bead("soda", t("soda")), bead(null, t("to come")), copper);
}

function rides(scene) {
  const row = (bet) => {
    const title = t("{player} won {bet}", { player: bet.player, bet: described(bet) });
    const ride = () => enter(forms.ride, scene, { type: "ride", bet: bet.id });
    return item({ before: chips(bet.stake, bet.copper), title, after: button(t("Ride"), ride, { kind: "small", "aria-label": t("Ride: {bet}", { bet: title }) }) });
  };
  return scene.canRecord && scene.view.may_ride.length > 0 && list(scene.view.may_ride.map(row));
}
