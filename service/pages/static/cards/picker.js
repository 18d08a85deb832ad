// Choosing cards. Every card keeps its place when others are gone, so that a thumb learns the way.

import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { space, tile } from "./faces.js";
import { UNKNOWN, nameOf } from "./pack.js";

/**
 * `pack` is a list of suits. `state(card)` may give `gone`, `idle` (shown but not to be picked), `chosen`,
 * a `mark` ("illegal", "doubtful", "telling" or "dead") and a `note`, which is added to the card's name.
 * `draw` makes what a key shows.
 */
export function picker({ label, pack, onpick, state = () => ({}), draw = tile, kind }) {
  const entrance = pack.flat().find((card) => !state(card).gone);
  const key = (card) => {
    const { gone, idle = gone, chosen, mark, note = gone && t("gone") } = state(card);
    const props = {
      key: card,
      class: mark,
      tabindex: card === entrance ? 0 : -1,
      "aria-label": note ? `${nameOf(card)}, ${note}` : nameOf(card),
      "aria-pressed": chosen,
      // Not `disabled`, which would drop the keyboard's place as soon as a card is played.
      "aria-disabled": idle || null,
      onclick: () => (idle ? undefined : onpick(card)),
    };
    return h("button.card-key", props, gone ? space() : draw(card));
  };
  const suit = (cards) => h(".card-keys", { "data-count": cards.length }, cards.map(key));
  return h(".picker", { class: kind, role: "toolbar", "aria-label": label, onkeydown: steer }, pack.map(suit));
}

/** One card. `among` lists those that can be had, if not all. */
export function cardField({ label, pack, value, onchange, among }) {
  const state = (card) => ({ chosen: card === value, gone: among && card !== value && !among.includes(card) });
  return h(".field", h("span.label", { "aria-hidden": true }, label), picker({ label, pack, state, onpick: onchange }));
}

/**
 * Up to `count` cards, in the order tapped. `barred` ones are marked. `shown` draws those chosen so far. With
 * `hasGaps`, a card that is tapped again leaves an unknown one, so that those after it keep their places.
 */
export function cardsField({ label, pack, value, onchange, count, among, barred = [], shown, hasGaps }) {
  const chosen = value ?? [];
  const state = (card) => ({
    chosen: chosen.includes(card),
    gone: among && !chosen.includes(card) && !among.includes(card),
    ...(barred.includes(card) && { mark: "illegal", note: t("against the rules") }),
  });
  const onpick = (card) => {
    const gap = hasGaps && card !== chosen.at(-1) ? UNKNOWN : [];
    if (chosen.includes(card)) onchange(chosen.flatMap((other) => (other === card ? gap : other)));
    else if (chosen.length !== count) onchange([...chosen, card]);
  };
  const facts = { label, chosen: chosen.length, count };
  const said = count ? t("{label}: {chosen} of {count}", facts) : t("{label}: {chosen}", facts);
  const tally = h("span.label", { role: "status" }, said);
  const clear = button(t("Clear"), () => onchange([]), { kind: "quiet small", disabled: !chosen.length });
  return h(".field", h(".row.spread", tally, clear), shown?.(chosen), picker({ label, pack, state, onpick }));
}

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The arrow keys go to the nearest card that way, so that a pack is one stop for Tab. */
function steer(event) {
  if (!(event.key in ARROWS)) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const keys = [...event.currentTarget.querySelectorAll(".card-key")];
  if (across) return keys[keys.indexOf(event.target) + across]?.focus();
  const from = event.target.getBoundingClientRect();
  const distance = (key) => {
    const { x, y } = key.getBoundingClientRect();
    return (y - from.y) * down > 1 ? Math.abs(y - from.y) * 100 + Math.abs(x - from.x) : Infinity;
  };
  keys.filter((key) => distance(key) < Infinity).sort((one, other) => distance(one) - distance(other))[0]?.focus();
}
