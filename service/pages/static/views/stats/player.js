import { barChart } from "../../lib/charts.js";
import { h } from "../../lib/dom.js";
import { day, number, percent, plural, score, signed } from "../../lib/format.js";
import { columns, item, list, panel } from "../parts.js";
import { inPeriod } from "../period.js";
import { boardPage, rating, throughTime } from "./board.js";
import { partnersPanel } from "./partners.js";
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
    ["Rank", one.rank ?? "–"],
    ["Total", score(one.total)],
    ["Rating", rating(one.rating)],
    ["Hands", number(one.hands)],
    ["Won", percent(one.win_rate)],
    ["Mean", [signed(one.mean, 1), one.spread !== null && h("small.muted", ` ±${number(one.spread)}`)]],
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
      ? plural(one.streak, "win")
      : one.streak < 0
        ? plural(-one.streak, "loss", "losses")
        : "None";
  const longest = `Longest: ${one.longest_winning_streak} won, ${one.longest_losing_streak} lost`;
  return panel(
    "Standing",
    h(
      "dl.figures",
      figures.map(([title, figure]) => h("div", h("dt", title), h("dd", figure))),
    ),
    list([
      record && item({ title: "Games won", after: h("b", `${number(record.won)} of ${number(record.games)}`) }),
      notable("Best hand", one.best),
      notable("Worst hand", one.worst),
      item({ title: "Streak", detail: longest, after: h("b", streak) }),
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
    "Head to head",
    barChart(rows.sort((one, other) => other.value - one.value)),
    h("p.hint", "How much better they did than each of the others, in the hands that they shared."),
  );
}
