// The green cloth on which a panel lays out what is on the table.

import { face, space } from "../../cards/faces.js";
import { h } from "../../lib/dom.js";
import { t, tn } from "../../lib/language.js";

export const felt = (label, ...children) => h(".felt", { role: "group", "aria-label": label }, children);

/** A place for one card, with its owner or role above it. `state` is "due", "faded", "fault" or "proof". */
const spot = ({ name, card, state, note, tricks }) =>
  h(
    "li.spot",
    { key: name, class: state },
    h("span.clip", name),
    card ? face(card) : space(),
    tricks > 0 && h("span.tricks-won", { role: "img", "aria-label": tn("{count} trick won", "{count} tricks won", tricks) }, tricks),
    note !== undefined && h("small.clip", note),
  );

export const spots = (places) => h("ul.spots", places.map(spot));

export const figure = (label, value) => h(".figure-pair", h("b", value), h("span", label));

/** Says what is wanted next; a screen reader hears it change. */
export const prompt = (text, ...controls) => h(".game-head", h("h2.clip", { "aria-live": "polite" }, text), controls);

const TURNS = {
  choose: (player) => t("{player} to choose", { player }),
  lead: (player) => t("{player} to lead", { player }),
  play: (player) => t("{player} to play", { player }),
  speak: (player) => t("{player} to speak", { player }),
  take: (player) => t("{player} to take", { player }),
  turn: (player) => t("{player} to turn", { player }),
};

/** Whose turn it is. It takes the room that the longest name would, so that the cards under it stay put. */
export function turnPrompt({ names }, player, verb, ...controls) {
  const longest = names.reduce((one, other) => (other.length > one.length ? other : one), player);
  const props = { "aria-live": "polite", "data-longest": TURNS[verb](longest) };
  return h(".game-head", h("h2.clip", props, h("span", TURNS[verb](player))), controls);
}
