// The period that a page is about. It lives in the address, so that Back, a reload and a link all keep it.

import { withQuery } from "../data/api.js";
import { session } from "../data/session.js";
import { choice, textField } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { day, today } from "../lib/format.js";
import { t } from "../lib/language.js";
import { formSheet } from "../lib/sheet.js";
import { bound } from "./fields.js";
import { go } from "./parts.js";

/**
 * @typedef {{ from: string, until: string }} Period Days, both included. An empty one is no bound.
 * @typedef {Period & { id: string, name: string }} Season
 */

const ALL_TIME = { from: "", until: "" };
const SEASONS_SHOWN = 6;

/** @returns {Period} */
export function period() {
  const query = new URLSearchParams(location.hash.split("?")[1]);
  /** @param {string} name */
  const read = (name) => {
    const text = query.get(name) ?? "";
    return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) ? text : "";
  };
  return { from: read("from"), until: read("until") };
}

/** @type {(address: string) => string} */
export const inPeriod = (address) => withQuery(address, period());

/** @type {(period: Period) => Season | undefined} */
export const seasonOf = ({ from, until }) =>
  session.seasons.find((/** @type {Season} */ season) => season.from === from && season.until === until);

/** @param {Period} period */
export function spokenDays({ from, until }) {
  if (from && until) return t("{from} to {until}", { from: day(from), until: day(until) });
  return (from && t("From {day}", { day: day(from) })) || (until && t("Until {day}", { day: day(until) }));
}

/**
 * The day on which an entry must be dated to count in the period, unless today will do.
 * @param {Period} period
 */
export function dayWithin({ from, until }) {
  if (until && until < today()) return until;
  return from > today() ? from : undefined;
}

/** @param {Period} form */
export const dayFields = (form, props = {}) =>
  h(
    ".pair",
    textField({ label: t("From"), type: "date", max: form.until || null, ...props, ...bound(form, "from") }),
    textField({ label: t("Until"), type: "date", min: form.from || null, ...props, ...bound(form, "until") }),
  );

/** @param {Period} chosen */
const show = ({ from, until }) => go(withQuery(location.hash.split("?")[0], { from, until }));

export function periodChoice() {
  const now = period();
  const days = spokenDays(now);
  const current = seasonOf(now);
  /** @type {Season[]} */
  const seasons = session.seasons.filter(
    (/** @type {Season} */ season, /** @type {number} */ place) =>
      place < SEASONS_SHOWN || season === current,
  );
  return h(
    ".stack.tight.period",
    choice({
      label: t("Period"),
      hideLabel: true,
      options: [
        { value: "all", label: t("All time") },
        ...seasons.map(({ id, name }) => ({ value: id, label: name })),
        { value: "other", label: t("Other dates") },
      ],
      value: current?.id ?? (days ? "other" : "all"),
      onchange: (/** @type {string} */ chosen) =>
        chosen === "other" ? otherDates(now) : show(seasons.find(({ id }) => id === chosen) ?? ALL_TIME),
    }),
    days && h("p.hint", days),
  );
}

/** @param {Period} now */
async function otherDates(now) {
  const form = { ...now };
  /** @type {Season[]} */
  const earlier = session.seasons.slice(SEASONS_SHOWN);
  const chosen = await formSheet(t("Choose a period"), {
    fields: () => [
      earlier.length > 0 &&
        choice({
          label: t("Earlier seasons"),
          options: earlier.map(({ id, name }) => ({ value: id, label: name })),
          value: seasonOf(form)?.id,
          onchange: (/** @type {string} */ chosen) =>
            Object.assign(
              form,
              earlier.find(({ id }) => id === chosen),
            ),
        }),
      dayFields(form),
    ],
    label: t("Show it"),
    submit: () => form,
  });
  if (chosen) show(chosen);
}
