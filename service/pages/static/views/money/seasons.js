// Naming seasons, and the time zone that their days are in.

import { del, patch, postOnce } from "../../data/api.js";
import { clubPath, enterClub, may, session } from "../../data/session.js";
import { button, notice, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { closeSheets, formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { item, list } from "../parts.js";
import { dayFields, period, seasonOf, spokenDays } from "../period.js";

/** @typedef {import("../period.js").Season} Season */

export const seasonList = () =>
  list(
    session.seasons.map((/** @type {Season} */ season) =>
      item({ title: season.name, detail: spokenDays(season), onclick: () => editSeason(season) }),
    ),
  );

/** @param {Season} [season] */
export function editSeason(season) {
  const { from, until } = season ?? (seasonOf(period()) ? { from: "", until: "" } : period());
  const form = { name: season?.name ?? "", from, until };
  const path = clubPath(season ? `/seasons/${season.id}` : "/seasons");
  const send = season ? patch : postOnce();
  const forget = () =>
    del(path)
      .then(() => enterClub())
      .then(closeSheets);
  return formSheet(season ? season.name : t("A new season"), {
    fields: () => [
      textField({
        label: t("Name"),
        placeholder: t("Autumn"),
        required: true,
        maxlength: 60,
        ...bound(form, "name"),
      }),
      dayFields(form, { required: true }),
      h("p.hint", t("A season only names these days. No money moves if you change or forget it.")),
      season && button(t("Forget this season"), forget, { kind: "quiet small" }),
    ],
    submit: () => send(path, form).then(() => enterClub()),
  });
}

export const phoneZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC";

/** @type {(zone: string) => string} */
export const spokenZone = (zone) => zone.replaceAll("_", " ");

/** @param {{ time_zone: string }} form */
export function zoneField(form) {
  const zones = new Set([
    phoneZone(),
    "UTC",
    ...(Intl.supportedValuesOf?.("timeZone") ?? []),
    form.time_zone,
  ]);
  const options = [...zones].map((value) => ({
    value,
    label:
      value === phoneZone() ? t("{zone} (this phone's)", { zone: spokenZone(value) }) : spokenZone(value),
  }));
  const hint = t("Dates, seasons and the lock go by it.");
  return select({ label: t("Time zone"), hint, options, ...bound(form, "time_zone") });
}

export function changeZone() {
  const { time_zone: now } = session.club;
  const form = { time_zone: now === "UTC" ? phoneZone() : now };
  return formSheet(t("The club's time zone"), {
    fields: () => [
      zoneField(form),
      h(
        "p.hint",
        t(
          "Imported days keep their dates. A late evening may move to another day, and so to another season.",
        ),
      ),
    ],
    submit: () => patch(clubPath(), form).then(() => enterClub()),
  });
}

export const zoneOffer = () =>
  may("owner") &&
  session.club.time_zone === "UTC" &&
  new Date().getTimezoneOffset() !== 0 &&
  notice(
    null,
    t("The club's days are in UTC, and this phone is in {zone}.", { zone: spokenZone(phoneZone()) }),
    h("div", button(t("Choose the time zone"), changeZone, { kind: "small" })),
  );
