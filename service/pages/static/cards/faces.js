// A card is drawn in full, or as a tile: only its index, which stays legible at the size of a fingertip.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/language.js";
import { COURTS, EMBLEMS, JESTER, LATTICE, PIPS, STAR, SUIT_SIGNS } from "./art.js";
import { FOOL, HONOURS, JOKER, SUIT_NAMES, indexOf, isRed, isTrump, nameOf, rankOf, suitOf } from "./pack.js";

const JESTERS = { [FOOL]: t("Fool"), [JOKER]: t("Joker") };

/** Its width is the `--card` of where it lies. */
export const face = (card) => framed("card", card, "0 0 100 140", drawing(card));

export const tile = (card) => framed("card.mini", card, "0 0 40 44", index(card));

export const back = () =>
  h("span.card.back", svg("svg", { viewBox: "0 0 100 140", "aria-hidden": true }, svg("rect", { x: 6, y: 6, width: 88, height: 128, rx: 5 }), svg("path", { d: LATTICE })));

/** Where a card will lie. */
export const space = () => h("span.card.space");

/** Cards side by side, as tiles. */
export const tiles = (cards) => h("span.minis", cards.map(tile));

/** A suit's sign, as large as the text around it. */
export const sign = (suit) =>
  svg("svg.suit-sign", { class: { red: isRed(`A${suit}`) }, viewBox: "-11 -11 22 22", role: "img", "aria-label": SUIT_NAMES[suit] }, svg("path", { d: SUIT_SIGNS[suit] }));

function framed(classes, card, viewBox, content) {
  const kind = { red: isRed(card), trump: isTrump(card) || card in JESTERS, honour: HONOURS.includes(card) };
  const props = { key: card, class: kind, role: "img", "aria-label": nameOf(card) };
  return h(`span.${classes}`, props, svg("svg", { viewBox, "aria-hidden": true }, content));
}

const shape = (d, x, y, scale, turn = 0) => svg("path", { d, transform: `translate(${x} ${y}) rotate(${turn}) scale(${scale})` });
const text = (words, x, y, size) => svg("text", { x, y, "font-size": size, class: words.length === 2 && "close" }, words);
const painted = (layers) => layers.map(([paint, d]) => svg("path", { class: `paint-${paint}`, d }));
const bothWays = (half) => [half(), svg("g", { transform: "rotate(180 50 70)" }, half())];

const emblem = (card, x, y, scale) =>
  svg("path.emblem", { d: EMBLEMS[rankOf(card) - 1], transform: `translate(${x} ${y}) scale(${scale}) translate(-12 -12)` });

function index(card) {
  if (card in JESTERS) return [shape(STAR, 20, 15, 1.05), text(JESTERS[card], 20, 38, Math.min(12, 62 / JESTERS[card].length))];
  if (isTrump(card)) return [text(rankOf(card), 20, 22, 22), emblem(card, 20, 33.5, 0.55)];
  if (!suitOf(card)) return text(indexOf(card), 20, 31, 26);
  return [text(indexOf(card), 20, 19.5, 21), shape(SUIT_SIGNS[suitOf(card)], 20, 34, 0.76)];
}

function drawing(card) {
  const [rank, sign] = [rankOf(card), SUIT_SIGNS[suitOf(card)]];
  if (card in JESTERS) return [bothWays(() => shape(STAR, 14, 15, 0.85)), svg("g.figure", painted(JESTER)), text(JESTERS[card], 54, 20, 15)];
  if (isTrump(card)) {
    const window = svg("rect.window", { x: 9, y: 38, width: 82, height: 64, rx: 6 });
    return [window, emblem(card, 50, 70, 2.1), bothWays(() => [text(rank, 24, 30, 28), shape(STAR, 81, 20, HONOURS.includes(card) ? 0.8 : 0.3)])];
  }
  // The Faro family keeps only a card's rank.
  if (!sign) return [svg("rect.window", { x: 8, y: 8, width: 84, height: 124, rx: 4 }), text(indexOf(card), 50, 91, 60)];
  const corners = bothWays(() => [text(indexOf(card), 13.5, 23, 21), shape(sign, 13.5, 35, 0.68)]);
  if (rank in COURTS) {
    const window = svg("rect.window", { x: 25, y: 9, width: 50, height: 122, rx: 4 });
    return [window, svg("g.figure", bothWays(() => painted(COURTS[rank]))), corners];
  }
  return [corners, rank === "A" ? shape(sign, 50, 70, 2.5) : PIPS[rank].map(([x, y]) => shape(sign, x, y, 0.92, y > 70 ? 180 : 0))];
}
