// Choosing how a championship is decided.

import { items, post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath } from "../../data/session.js";
import { choice, disclosure, numberField, select, textField, toggle } from "../../lib/controls.js";
import { day } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";

/** @import { Championship } from "./championship.js" */

const WAYS = [
  { value: "total", label: t("Its total") },
  { value: "places", label: t("Points for the place") },
];

/** @type {(path: string, own: Championship, changed: () => unknown) => unknown} */
export function changeScoring(path, { scoring, evenings }, changed) {
  const form = {
    by: scoring.by ?? "total",
    points: scoring.points?.join(", ") ?? "",
    best: scoring.best || null,
    attendance: scoring.attendance || null,
    game: scoring.game ?? null,
  };
  const without = new Set(scoring.without);
  const games = [...new Set([...evenings.map((one) => one.game), ...(form.game ? [form.game] : [])])];
  const known = load(() => items(clubPath("/games")));
  const titleOf = (/** @type {string} */ game) =>
    known.value.find((/** @type {{ name: string }} */ { name }) => name === game)?.title ??
    t("A game that has been removed");
  const fields = () => [
    choice({ label: t("An evening scores"), options: WAYS, ...bound(form, "by") }),
    form.by === "places" &&
      textField({
        label: t("Points, from first place down"),
        hint: t("Such as 10, 6, 4, 2. Left empty, last place scores 1, and each place above it 1 more."),
        pattern: "[\\d\\s,;\\/\\-]*",
        ...bound(form, "points"),
      }),
    numberField({
      label: t("Best evenings that count"),
      hint: t("Leave it empty to count them all."),
      min: 1,
      max: 1000,
      ...bound(form, "best"),
    }),
    numberField({
      label: t("Bonus for each evening played"),
      min: 0,
      max: 1_000_000,
      ...bound(form, "attendance"),
    }),
    (games.length > 1 || scoring.game) &&
      known.value &&
      select({
        label: t("Game"),
        options: [
          { value: null, label: form.by === "places" ? t("Every game") : t("The one played most") },
          ...games.map((game) => ({
            value: game,
            label: titleOf(game),
          })),
        ],
        ...bound(form, "game"),
      }),
    evenings.length > 0 &&
      disclosure(
        t("Leave an evening out"),
        evenings.map(({ id, name, played_at }) =>
          toggle({
            label: name,
            hint: without.has(id) ? t("{day}: left out", { day: day(played_at) }) : day(played_at),
            value: !without.has(id),
            onchange: (/** @type {boolean} */ counts) => (counts ? without.delete(id) : without.add(id)),
          }),
        ),
      ),
  ];
  const submit = () =>
    post(`${path}/championship`, {
      ...form,
      points: form.by === "places" ? (form.points.match(/\d+/g) ?? []).map(Number) : [],
      best: form.best ?? 0,
      attendance: form.attendance ?? 0,
      without: [...without],
    }).finally(changed);
  return formSheet(t("Scoring"), { fields, submit });
}
