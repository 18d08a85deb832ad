// An audited tarot hand, trick by trick, with each faulty card and the card that proves it marked.

import { tiles } from "../../cards/faces.js";
import { withSigns } from "../../cards/written.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { felt, spots } from "../parts/felt.js";
import { stepper } from "../parts/stepping.js";

const PILES = { dog: t("Dog"), discard: t("Discard") };

const isFaulty = (trick) => trick.plays.some((play) => play.fault);
const isProof = (trick) => trick.plays.some((play) => play.proves.length);

/** Null if there are no tricks to show. It opens at the first fault. */
export function exhibit(audit) {
  const { tricks } = audit.exhibit;
  if (!tricks?.length) return null;
  return stepper(tricks.length, Math.max(0, tricks.findIndex(isFaulty)), (step) => shown(audit, step));
}

function shown(audit, { at, go, controls }) {
  const { tricks, trick_count, players } = audit.exhibit;
  const trick = tricks[at];
  const placeOf = (number) => tricks.findIndex((one) => one.number === number);

  const laid = ({ player, card, fault, proves }, place) => ({
    name: player,
    card,
    state: { fault, proof: proves.length },
    note: [fault && t("Fault"), proves.length && t("Proof")].filter(Boolean).join(", ") || (player === trick.winner ? t("Won") : place ? "" : t("Led")),
  });

  const tab = (one, place) => {
    const marks = { fault: isFaulty(one), proof: isProof(one) };
    const label = [t("Trick {number}", one), marks.fault && t("fault"), marks.proof && t("proof")].filter(Boolean).join(", ");
    return h("button.chip", { class: marks, "aria-label": label, "aria-pressed": place === at, onclick: () => go(place) }, one.number);
  };

  const finding = ({ detail, trick: faulty, proof }) => {
    const [name, other] = faulty === trick.number ? ["proof", proof?.trick] : ["fault", faulty];
    const label = name === "proof" ? t("See the proof, trick {number}", { number: other }) : t("See the fault, trick {number}", { number: other });
    const jump = placeOf(other) >= 0 && button(label, () => go(placeOf(other)), { kind: "small" });
    return h(".notice", { class: name === "proof" ? "bad" : "warn" }, h("p", withSigns(detail)), jump && h("div", jump));
  };

  const held = Object.entries(audit.deal).filter(([, cards]) => cards.length);
  const hand = ([place, cards]) => h(".field", h("span.label", players.includes(place) ? place : PILES[place]), tiles(cards));
  return [
    controls("trick", t("Trick {number} of {count}", { number: trick.number, count: trick_count })),
    felt(t("Trick {number}", trick), spots(trick.plays.map(laid))),
    h(".levels", h(".chips", { role: "group", "aria-label": t("Tricks") }, tricks.map(tab))),
    audit.findings.filter((one) => one.trick === trick.number || one.proof?.trick === trick.number).map(finding),
    held.length > 0 && disclosure(t("Who held what"), held.map(hand)),
  ];
}
