// Choosing how a championship is decided.

import { post } from "../../data/api.js";
import { gameNamed } from "../../data/session.js";
import { choice, disclosure, numberField, select, textField, toggle } from "../../lib/controls.js";
import { day, words } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";

/** @import { Championship } from "./championship.js" */

const WAYS = [
  { value: "total", label: "Its total" },
  { value: "places", label: "Points for the place" },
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
  const fields = () => [
    choice({ label: "An evening scores", options: WAYS, ...bound(form, "by") }),
    form.by === "places" &&
      textField({
        label: "Points, from first place down",
        hint: "Such as 10, 6, 4, 2. Left empty, last place scores 1, and each place above it 1 more.",
        pattern: "[\\d\\s,;\\/\\-]*",
        ...bound(form, "points"),
      }),
    numberField({
      label: "Best evenings that count",
      hint: "Leave it empty to count them all.",
      min: 1,
      max: 1000,
      ...bound(form, "best"),
    }),
    numberField({
      label: "Bonus for each evening played",
      min: 0,
      max: 1_000_000,
      ...bound(form, "attendance"),
    }),
    (games.length > 1 || scoring.game) &&
      select({
        label: "Game",
        options: [
          { value: null, label: form.by === "places" ? "Every game" : "The one played most" },
          ...games.map((game) => ({ value: game, label: gameNamed(game)?.title ?? words(game) })),
        ],
        ...bound(form, "game"),
      }),
    evenings.length > 0 &&
      disclosure(
        "Leave an evening out",
        evenings.map(({ id, name, played_at }) =>
          toggle({
            label: name,
            hint: without.has(id) ? `${day(played_at)}: left out` : day(played_at),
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
  return formSheet("Scoring", { fields, submit });
}
