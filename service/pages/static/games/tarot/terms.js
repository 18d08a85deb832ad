// What players call the two games' contracts, sides, handfuls, schemes and announcements.

import { SUIT_NAMES } from "../../cards/pack.js";
import { t } from "../../lib/language.js";

/** @type {Record<string, string>} By the code that the API has for each. */
export const TERMS = {
  prise: t("Prise"),
  pousse: t("Pousse"),
  garde: t("Garde"),
  garde_sans: t("Garde sans"),
  garde_contre: t("Garde contre"),
  attack: t("Attack"),
  defence: t("Defence"),
  simple: t("Simple"),
  double: t("Double"),
  triple: t("Triple"),
  slam: t("Slam"),

  tarocchi: t("Tarocchi"),
  no_trumps: t("No trumps"),
  overtrump: t("Overtrump"),
  undertrump: t("Undertrump"),
  half_kings: t("Half kings"),
  full_kings: t("Full kings"),
  capture_pagat: t("Capture pagat"),
  pagat_ultimo: t("Pagat ultimo"),
  owl: t("Owl"),
  cockatoo: t("Cockatoo"),
  marabou: t("Marabou"),
  full_court: t("Full court"),
  half_court: t("Half court"),
  honours: t("Honours"),
  abundant_trumps: t("Abundant trumps"),
  long_suit: t("Long suit"),
};

/** @type {(codes: string[]) => { value: string, label: string }[]} */
export const termOptions = (codes) => codes.map((value) => ({ value, label: TERMS[value] }));

/**
 * A bid in either game: "Garde sans", or "Overtrump in spades, bid 20, Half kings".
 * @param {Record<string, any>} bid
 */
export function described({ contract, scheme, suit, slam, bid_points, announcements }) {
  if (!scheme) return TERMS[contract];
  return [
    suit ? t("{scheme} in {suit}", { scheme: TERMS[scheme], suit: SUIT_NAMES[suit] }) : TERMS[scheme],
    slam ? TERMS.slam : t("bid {points}", { points: bid_points ?? 0 }),
    ...(announcements ?? []).map((/** @type {string} */ code) => TERMS[code]),
  ].join(", ");
}
