// Numbers, money and dates as people read them.

import { h } from "./dom.js";
import { language } from "./language.js";

const MINUS = "−";

export const number = (value, digits = 0) =>
  value == null
    ? "–"
    : value.toLocaleString(language.locale, { maximumFractionDigits: digits }).replace("-", MINUS);

export const signed = (value, digits = 0) => (value > 0 ? "+" : "") + number(value, digits);

/** For a box that it may be typed in again. */
export const typed = (value) => (language.code === "en" ? String(value) : String(value).replace(".", number(0.5, 1)[1]));

export const percent = (share) =>
  share == null ? "–" : share.toLocaleString(language.locale, { style: "percent" }).replace("-", MINUS);

/** A gain or loss, in its colour. */
export const score = (value, text = signed(value)) =>
  h("span.score", { class: { gain: value > 0, loss: value < 0 } }, text);

/** From minor units. */
export const money = (amount, { currency, decimals }, signDisplay = "auto") =>
  (amount / 10 ** decimals)
    .toLocaleString(language.locale, { style: "currency", currency, signDisplay, minimumFractionDigits: decimals })
    .replace("-", MINUS);

export const listed = (words) => new Intl.ListFormat(language.code === "en" ? "en-GB" : language.code).format(words);

/** Dates and times are shown in the club's time zone, wherever the phone is. */
export const clock = { zone: () => undefined };

function inZone(time, locale, options) {
  // A date with no time is that day everywhere.
  const timeZone = /^[\d-]+$/.test(time) ? "UTC" : clock.zone();
  try {
    return new Date(time).toLocaleString(locale, { ...options, timeZone });
  } catch {
    // An old phone may not know a zone that has been renamed.
    return new Date(time).toLocaleString(locale, options);
  }
}

export const day = (time) => inZone(time, language.locale, { day: "numeric", month: "short", year: "numeric" });

export const moment = (time) =>
  inZone(time, language.locale, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

/** As 2026-03-14, which is how Sweden writes it. */
export const dateOf = (time) => inZone(time, "sv-SE", { day: "2-digit", month: "2-digit", year: "numeric" });

export const today = () => dateOf(new Date());

export const sum = (values) => values.reduce((total, value) => total + (value ?? 0), 0);
