// Before the first card: the bids, and with five the call.

import { face } from "../../cards/faces.js";
import { suited } from "../../cards/pack.js";
import { picker } from "../../cards/picker.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { felt, prompt, turnPrompt } from "../parts/felt.js";
import { enter } from "../parts/forms.js";
import { described } from "./terms.js";

export function auction(scene, variant) {
  const { view, names, canRecord, record } = scene;
  const player = view.turn;
  const open = (type, start) => () => enter(variant.forms[type], scene, { type, ...start });
  const said = (name) => {
    const last = view.auction.findLast((one) => one.player === name);
    const text = last ? (last.type === "pass" ? t("Pass") : described(last)) : "…";
    return h("li", { key: name, class: { due: name === player, passed: last?.type === "pass" } }, h("span.clip", name), h("b", text));
  };
  return [
    turnPrompt(scene, player, "speak"),
    felt(t("The auction"), h("ul.bidding", names.map(said))),
    canRecord && [
      h(".bids", button(t("Pass"), () => record({ type: "pass", player })), variant.bids(scene, variant.forms)),
      h(
        ".game-tools",
        button(view.auction.length ? t("The rest pass") : t("All pass"), () => record(passes(view, variant)), { kind: "small" }),
        button(t("Skip to contract"), open("contract"), { kind: "small" }),
        view.discarder && !view.discard.length && button(t("Discard"), open("discard", { player: view.discarder }), { kind: "small" }),
      ),
    ],
  ];
}

/** From the next speaker's to the end of the auction. */
function passes(view, variant) {
  const auction = [...view.auction];
  for (let player = view.turn; player; player = variant.nextSpeaker({ ...view, auction })) auction.push({ type: "pass", player });
  return auction.slice(view.auction.length);
}

/** The Kings, then each lower court. */
export const COURT_CARDS = ["K", "Q", "C", "J"].map((rank) => suited([rank]).flat());

export function call({ view, canRecord, record }) {
  const onpick = (card) => record({ type: "call", player: view.declarer, card });
  const [kings, ...lower] = COURT_CARDS;
  return [
    prompt(t("{player} calls a card", { player: view.declarer })),
    h("p.muted", t("{contract}. Whoever holds the card is the partner.", { contract: described(view.contract) })),
    canRecord && [
      picker({ label: t("Kings"), pack: [kings], onpick, draw: face, kind: "held" }),
      disclosure(t("Holding all four Kings"), picker({ label: t("Lower courts"), pack: lower, onpick })),
    ],
  ];
}
