// An audited tarot hand, trick by trick, with each faulty card and the card that proves it marked.

import { tiles } from "../../cards/faces.js";
import { withSigns } from "../../cards/written.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { words } from "../../lib/format.js";
import { felt, spots } from "../parts/felt.js";
import { stepper } from "../parts/stepping.js";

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
    note: [fault && "Fault", proves.length && "Proof"].filter(Boolean).join(", ") || (player === trick.winner ? "Won" : place ? "" : "Led"),
  });

  const tab = (one, place) => {
    const marks = { fault: isFaulty(one), proof: isProof(one) };
    const label = [`Trick ${one.number}`, ...Object.keys(marks).filter((mark) => marks[mark])].join(", ");
    return h("button.chip", { class: marks, "aria-label": label, "aria-pressed": place === at, onclick: () => go(place) }, one.number);
  };

  const finding = ({ detail, trick: faulty, proof }) => {
    const [name, other] = faulty === trick.number ? ["proof", proof?.trick] : ["fault", faulty];
    const jump = placeOf(other) >= 0 && button(`See the ${name}, trick ${other}`, () => go(placeOf(other)), { kind: "small" });
    return h(".notice", { class: name === "proof" ? "bad" : "warn" }, h("p", withSigns(detail)), jump && h("div", jump));
  };

  const held = Object.entries(audit.deal).filter(([, cards]) => cards.length);
  const hand = ([place, cards]) => h(".field", h("span.label", players.includes(place) ? place : words(place)), tiles(cards));
  return [
    controls("trick", `Trick ${trick.number} of ${trick_count}`),
    felt(`Trick ${trick.number}`, spots(trick.plays.map(laid))),
    h(".levels", h(".chips", { role: "group", "aria-label": "Tricks" }, tricks.map(tab))),
    audit.findings.filter((one) => one.trick === trick.number || one.proof?.trick === trick.number).map(finding),
    held.length > 0 && disclosure("Who held what", held.map(hand)),
  ];
}
