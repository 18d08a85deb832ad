// What the club's and a player's statistics share: choosing a board and a period, and the chart.

import { withSigns } from "../../cards/written.js";
import { get } from "../../data/api.js";
import { keepFresh } from "../../data/loading.js";
import { lineChart } from "../../lib/charts.js";
import { choice, disclosure, notice, numberField, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, number } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { bound } from "../fields.js";
import { watched } from "../money/watching.js";
import { empty, loaded, panel, sheetButtons } from "../parts.js";
import { period, periodChoice } from "../period.js";

const FRESH_EVERY = 15_000;
const only = ({ game, label, unit, low_wins }) => ({ game, label, unit, low_wins });
const nameOf = (board) => JSON.stringify(only(board));

// The board that was last looked at, so that a player's page opens on the same game.
let chosen = null;

/**
 * Reads `path`, and each of `parts` under it for the chosen board. `view(board, shares, filter, reload)`
 * gets the board's share of each, and `filter(name)` binds a control to the query. `among(board)` gives
 * the ids of those whom the parts are to compare.
 */
export function boardPage({ path, parts, among, title, signal }, view) {
  const query = { ...period(), size: null, min_hands: null, rank_by: "total" };
  async function read() {
    const all = await get(path, query);
    const board = all.boards.find((one) => nameOf(one) === chosen) ?? all.boards[0];
    const share = async (part) => {
      const asked = { ...query, ...only(board), among: among?.(board).join(",") };
      return (await get(`${path}/${part}`, asked)).boards[0];
    };
    return { ...all, board, shares: board ? await Promise.all(parts.map(share)) : [] };
  }
  const stats = watched(read, signal, FRESH_EVERY);
  keepFresh(() => stats.value?.freshness.current === false && stats.reload(), signal, 1500);

  const reloading = (name) => ({
    value: query[name],
    onchange: (value) => stats.reload((query[name] = value)),
  });
  const filters = ({ boards, board }) =>
    h(
      "section.panel.filters",
      { "aria-label": t("Filters") },
      board &&
        select({
          label: t("Game"),
          options: boards.map((one) => ({
            value: nameOf(one),
            label: `${one.low_wins ? t("{label}, lowest wins", one) : one.label} · ${tn("{count} hand", "{count} hands", one.hands)}`,
          })),
          value: nameOf(board),
          onchange: (name) => stats.reload((chosen = name)),
        }),
      disclosure(
        t("Filters and export"),
        h(
          ".pair",
          numberField({ label: t("Players dealt in"), placeholder: t("Any number"), min: 1, ...reloading("size") }),
          numberField({ label: t("Hands to be ranked"), placeholder: "0", min: 0, ...reloading("min_hands") }),
        ),
        board && h(".row", sheetButtons(t("Statistics"), path, { ...query, ...only(board), plain: true })),
      ),
    );

  return () => {
    if (!stats.value) return loaded(stats);
    const { board, shares, freshness } = stats.value;
    return [
      h(
        ".page-head",
        h("h2", title(stats.value)),
        !freshness.current && h("span.hint", { role: "status" }, t("Catching up…")),
      ),
      periodChoice(),
      filters(stats.value),
      stats.error && loaded(stats),
      freshness.failures
        .slice(0, 3)
        .map(({ table_id, hand, detail }) =>
          notice("warn", h("a", { href: `#/tables/${table_id}/hands/${hand}` }, withSigns(detail))),
        ),
      board ? view(board, shares, reloading, stats.reload) : empty(t("No finished hands to count.")),
    ];
  };
}

const LINES = [
  { value: "total", label: t("Total") },
  { value: "rating", label: t("Rating") },
];
// The figure by which ratings are ranked. Everybody's starts at 0.
const cautious = ({ mu, sigma }) => (mu == null ? null : mu - 3 * sigma);

/** `form.line` says which of the two is drawn. */
export function throughTime(lines, form, lowWins, note) {
  const isRating = form.line === "rating";
  const times = new Map(
    lines.flatMap(({ points }) => points.map((point) => [point.at_hand, point.played_at])),
  );
  const steps = [...times.keys()].sort((one, other) => one - other);
  const series = lines.map(({ player, points }) => {
    const at = new Map(points.map((point) => [point.at_hand, isRating ? cautious(point) : point.total]));
    let value = 0;
    return { name: player, values: [value, ...steps.map((step) => (value = at.get(step) ?? value))] };
  });
  const labels = [steps[0], ...steps].map((step) => day(times.get(step)));
  return panel(
    t("Through time"),
    choice({ label: t("What the chart shows"), hideLabel: true, kind: "segmented", options: LINES, ...bound(form, "line") }),
    lineChart({
      series,
      labels,
      lowWins: lowWins && !isRating,
      ...(isRating && { format: (value) => number(value, 1) }),
    }),
    note,
  );
}

export const rating = (one) => (one ? number(one.ordinal, 1) : "–");
