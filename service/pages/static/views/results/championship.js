// A season's championship.

import { get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, may, session } from "../../data/session.js";
import { badge, button, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, number, score, today } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { editSeason } from "../money/seasons.js";
import { empty, go, grid, item, list, loaded, panel, panelWith } from "../parts.js";
import { spokenDays } from "../period.js";
import { placed } from "../tournament/standings.js";
import { changeScoring } from "./scoring.js";
import { shareButton, shareSeason } from "./share.js";

/** @import { Season } from "../period.js" */

/**
 * @typedef {{ by?: string, best?: number, points?: number[], attendance?: number, game?: string | null,
 *   without?: string[] }} Scoring
 * @typedef {{ rank: number | null, score: number, counts: boolean }} Result
 * @typedef {Season & { scoring: Scoring, explanation: string[], low_wins: boolean,
 *   evenings: { id: string, name: string, game: string, played_at: string, status: string, counts: boolean }[],
 *   standings: { player: string, rank: number, total: number, attended: number, evenings: Result[] }[]
 * }} Championship
 */

/**
 * With no `id` it is the season that began last.
 * @type {(address: { id?: string, signal: AbortSignal }) => () => unknown}
 */
export function championshipPage({ id, signal }) {
  /** @type {Season[]} */
  const seasons = session.seasons;
  const chosen = id || (seasons.find(({ from }) => from <= today()) ?? seasons[0])?.id;
  if (!chosen) return noSeason;
  const path = clubPath(`/seasons/${chosen}`);
  const season = load(() => get(`${path}/championship`));
  onChange(ANYTHING, season.reload, signal);
  return () => [
    h(".page-head", h("h2", t("Championship")), season.value && shareButton(() => shareSeason(chosen, path))),
    session.seasons.length > 1 &&
      select({
        label: t("Season"),
        options: session.seasons.map((/** @type {Season} */ one) => ({ value: one.id, label: one.name })),
        value: chosen,
        onchange: (/** @type {string} */ other) => go(`/championship/${other}`),
      }),
    loaded(season, (/** @type {Championship} */ own) => [
      panelWith(
        own.name,
        may("owner") &&
          button(t("Scoring"), () => changeScoring(path, own, season.reload), { kind: "small" }),
        h("p.hint", spokenDays(own)),
        own.standings.length ? standings(own) : empty(t("No tournament counts in this season yet.")),
        h("p.hint", own.explanation.join(" ")),
      ),
      own.evenings.length > 0 && evenings(own),
    ]),
  ];
}

function noSeason() {
  const begin = async () => (await editSeason()) && go(`/championship/${session.seasons[0].id}`);
  return empty(
    t("A championship adds up the tournaments of a season, and the club has no season yet."),
    may("owner")
      ? button(t("Name a season"), begin, { kind: "primary" })
      : h("p", t("An owner can name one.")),
  );
}

/** @param {Championship} own */
function standings(own) {
  const counting = own.evenings.filter((evening) => evening.counts);
  const figure = own.scoring.by === "places" || own.low_wins ? number : score;
  /** @param {Result} result */
  function cell({ rank, score: worth, counts }) {
    if (counts) return rank ? figure(worth) : h("i.muted", number(worth));
    return h("span.muted", rank ? `(${number(worth)})` : "–");
  }
  const head = counting.map(({ id, name, played_at }) =>
    h("a", { href: `#/tournaments/${id}/standings`, title: name }, day(played_at)),
  );
  const rows = own.standings.map((row) => [
    placed(row.rank, row.player),
    figure(row.total),
    row.attended,
    ...row.evenings.map(cell),
  ]);
  return h(
    ".results",
    grid(t("Championship standings"), [t("Player"), t("Total"), t("Evenings"), ...head], rows),
  );
}

/** @param {Championship} own */
function evenings(own) {
  /** @param {Championship["evenings"][number]} evening */
  function state({ id, counts, status }) {
    if (!counts) return badge(own.scoring.without?.includes(id) ? t("Left out") : t("Another game"), "warn");
    return status === "playing" && badge(t("Not finished"));
  }
  const rows = own.evenings.map((one) =>
    item({
      title: one.name,
      detail: day(one.played_at),
      after: state(one),
      href: `#/tournaments/${one.id}/standings`,
    }),
  );
  return panel(t("Evenings"), list(rows.reverse()));
}
