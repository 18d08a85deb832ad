// The pages' own words. They are written in English, which is also what a catalogue knows them by.

/** @typedef {{ entries: Record<string, string[]>, forms: number[] }} Catalogue */

/** `locale` is for numbers and dates. It is set before any page's module is loaded, and then stays. */
export const language = {
  code: "en",
  /** @type {string | undefined} */
  locale: undefined,
  /** @type {Record<string, string>} */
  names: {},
  /** @type {Catalogue} */
  catalogue: { entries: {}, forms: [] },
};

/** @type {(english: string) => string[] | undefined} */
const entry = (english) => language.catalogue.entries[english];

/** @type {<T>(text: string, facts: Record<string, T>) => (string | T)[]} */
const filled = (text, facts) =>
  text.split(/\{(\w+)\}/).map((part, place) => (place % 2 ? facts[part] : part));

/**
 * As `t`, but the facts may be elements, and so it gives a list of children.
 * @type {<T>(english: string, facts: Record<string, T>) => (string | T)[]}
 */
export const tParts = (english, facts) => filled(entry(english)?.[0] ?? english, facts);

/**
 * t("{payer} pays {payee}", { payer, payee })
 * @type {(english: string, facts?: Record<string, unknown>) => string}
 */
export const t = (english, facts = {}) => tParts(english, facts).join("");

/**
 * tn("{count} hand", "{count} hands", 3)
 * @type {(one: string, many: string, count: number, facts?: Record<string, unknown>) => string}
 */
export function tn(one, many, count, facts = {}) {
  const whole = Math.trunc(Math.abs(count));
  const form = language.catalogue.forms[whole < 200 ? whole : 100 + (whole % 100)];
  const text = entry(one)?.[form] ?? (Math.abs(count) === 1 ? one : many);
  return filled(text, { count: count.toLocaleString(language.locale).replace("-", "−"), ...facts }).join("");
}
