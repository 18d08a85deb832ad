import { barChart } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { day, number, percent, score, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { columns, item, list, panel } from "../parts.js";
import { inPeriod } from "../period.js";
import { boardPage, rating, throughTime } from "./board.js";
import { outOf, partnersPanel } from "./partners.js";
import { luckPanel, topicsPanel } from "./topics.js";

export function playerStatsPage({ id, signal }) {
  const chart = { line: "total" };
  const page = {
    path: `/players/${id}/stats`,
    parts: ["running-totals", "games", "partners"],
    title: ({ player }) => player,
    signal,
  };
  return boardPage(page, ({ standing, pairs, topics, low_wins }, [running, games, partners]) =>
    columns(
      [h("div", { class: { "low-wins": low_wins } }, summary(standing, games?.players[0])), partnersPanel(partners, true), pairs.length > 0 && rivals(pairs)],
      [running && throughTime(running.lines, chart), luckPanel(topics), topicsPanel(topics, true)],
    ),
  );
}

function summary(one, record) {
  const figures = [
    [t("Rank"), one.rank ?? "–"],
    [t("Total"), score(one.total)],
    [t("Rating"), rating(one.rating)],
    [t("Hands"), number(one.hands)],
    [t("Won"), percent(one.win_rate)],
    [t("Mean"), [signed(one.mean, 1), one.spread !== null && h("small.muted", ` ±${number(one.spread)}`)]],
  ];
  const notable = (title, hand) =>
    item({
      title,
      detail: day(hand.played_at),
      after: h("b", score(hand.score)),
      href: `#/tables/${hand.table_id}${hand.hand ? `/hands/${hand.hand}` : ""}`,
    });
  const streak =
    one.streak > 0
      ? tn("{count} win", "{count} wins", one.streak)
      : one.streak < 0
        ? tn("{count} loss", "{count} losses", -one.streak)
        : "–";
  const longest = t("Longest: {won} won, {lost} lost", { won: one.longest_winning_streak, lost: one.longest_losing_streak });
  return panel(
    t("Standing"),
    h(
      "dl.figures",
      figures.map(([title, figure]) => h("div", h("dt", title), h("dd", figure))),
    ),
    list([
      record && item({ title: t("Games won"), after: h("b", outOf(record.won, record.games)) }),
      notable(t("Best hand"), one.best),
      notable(t("Worst hand"), one.worst),
      item({ title: t("Streak"), detail: longest, after: h("b", streak) }),
    ]),
  );
}

function rivals(pairs) {
  const rows = pairs.map((pair) => ({
    name: pair.opponent,
    value: pair.margin,
    href: inPeriod(`#/players/${pair.opponent_id}`),
  }));
  return panel(
    t("Head to head"),
    barChart(rows.sort((one, other) => other.value - one.value)),
    h("p.hint", t("How much better they did than each of the others, in the hands that they shared.")),
  );
}
