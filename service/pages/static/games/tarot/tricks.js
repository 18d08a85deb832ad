// Who takes a trick, and which cards a player may add to it.

import { FOOL, TAROT_PACK, TRUMP, isTrump, rankOf, suitOf } from "../../cards/pack.js";
import { own } from "../../views/parts.js";

export const PACK = TAROT_PACK.flat();
export const inOrder = (cards) => PACK.filter((card) => cards.includes(card));
export const suitLed = (cards) => cards.map(suitOf).find(Boolean);
export const cardsOf = (trick) => trick.plays.map((play) => play.card);

/** The place of the highest card of the first master suit present, or else of the suit led. */
export function best(cards, masters, height = (card) => PACK.indexOf(card)) {
  const suit = [...masters, suitLed(cards)].find((one) => cards.some((card) => suitOf(card) === one));
  const contenders = cards.filter((card) => suitOf(card) === suit);
  return cards.indexOf(contenders.toSorted((one, other) => height(other) - height(one))[0]);
}

/** Playing `card` after `before` claims not to hold certain cards: each duty, with a test for them. */
function denials(before, card, overtrumping) {
  const [led, suit] = [suitLed(before), suitOf(card)];
  if (!led || card === FOOL) return [];
  const top = Math.max(0, ...before.filter(isTrump).map(rankOf));
  return [
    suit !== led && ["must_follow_suit", (held) => suitOf(held) === led],
    suit !== led && suit !== TRUMP && ["must_trump", isTrump],
    overtrumping && suit === TRUMP && rankOf(card) < top && ["must_overtrump", (held) => isTrump(held) && rankOf(held) > top],
  ].filter(Boolean);
}

const playedBy = (view, player) =>
  view.tricks.flatMap((trick) => trick.plays.filter((play) => play.player === player).map((play) => play.card));

const shownBy = (view, player) => view.handfuls?.find((handful) => handful.player === player)?.cards ?? [];

/** With four Kings, the discarded trumps may be shown again for a triple handful. */
export const showsDiscard = (view, { player, size }) => player === view.discarder && size === "triple" && view.players.length === 4;

/** What the record proves: the cards that `player` certainly `held`, and those that are `possible`. */
export function holding(view, player) {
  const spare = PACK.length - view.trick_count * view.players.length;
  const spares = [...(view.dog ?? []), ...view.discard];
  const places = view.players.map((one) => ({
    player: one,
    size: view.trick_count + (one === view.discarder ? spare : 0),
    had: new Set([...playedBy(view, one), ...(own(view.hands, one) ?? []), ...shownBy(view, one), ...(one === view.discarder ? spares : [])]),
  }));
  if (!view.discarder) places.push({ size: spare, had: new Set(spares) });

  const roomy = places.filter((place) => place.had.size < place.size);
  const mine = places.find((place) => place.player === player);
  const unplaced = roomy.includes(mine) ? view.unplayed.filter((card) => !places.some(({ had }) => had.has(card))) : [];
  const possible = view.unplayed.filter((card) => mine.had.has(card) || unplaced.includes(card));
  // Until the discard is recorded, any card that was not shown may be in it.
  if (player === view.discarder && !view.discard.length) {
    const kings = [..."SHDC"].every((suit) => mine.had.has(`K${suit}`) || unplaced.includes(`K${suit}`));
    const inDoubt = kings && view.handfuls?.some((handful) => showsDiscard(view, handful));
    const held = inDoubt ? [] : possible.filter((card) => shownBy(view, player).includes(card));
    return { held, possible: held.length + playedBy(view, player).length === view.trick_count ? held : possible };
  }
  return { held: roomy.length === 1 ? possible : possible.filter((card) => mine.had.has(card)), possible };
}

/** The rule that `card` is known to break, from a hand with `held` in it. */
export function breach(view, held, card, overtrumping) {
  const before = cardsOf(view.trick);
  if (before.length) return denials(before, card, overtrumping).find(([, denied]) => held.some(denied))?.[0];
  const barred = view.called && view.trick.number === 1 && suitOf(card) === suitOf(view.called) && card !== view.called;
  return barred ? "called_suit_led" : undefined;
}

/** The earlier trick at which `player` denied having `card`, so that playing it now proves a revoke. */
export function deniedAt(view, player, card, overtrumping) {
  return view.tricks.find((trick) => {
    const [cards, place] = [cardsOf(trick), trick.plays.findIndex((play) => play.player === player)];
    return place > 0 && denials(cards.slice(0, place), cards[place], overtrumping).some(([, denied]) => denied(card));
  })?.number;
}
