import { clubPath } from "../../data/session.js";
import { choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent, score, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { columns, grid, item, list, panel } from "../parts.js";
import { inPeriod } from "../period.js";
import { boardPage, rating, throughTime } from "./board.js";
import { comparison } from "./comparison.js";
import { gamesPanel, partnersPanel } from "./partners.js";
import { luckPanel, topicsPanel } from "./topics.js";

const RANKINGS = {
  total: [t("Total"), (one) => score(one.total)],
  mean: [t("Mean"), (one) => score(one.mean, signed(one.mean, 1))],
  win_rate: [t("Win rate"), (one) => percent(one.win_rate)],
  rating: [t("Rating"), (one) => rating(one.rating)],
};

export function clubStatsPage({ signal }) {
  const chart = { line: "total" };
  const compared = comparison();
  const page = {
    path: clubPath("/stats"),
    parts: ["running-totals", "head-to-head", "topics", "games", "partners"],
    among: (board) => compared.among(board).map((one) => one.player_id),
    title: () => t("Statistics"),
    signal,
  };
  return boardPage(page, (board, [running, rivalries, own, games, partners], filter, reload) => {
    const names = compared.among(board).map(({ player }) => player);
    const topics = own?.topics ?? [];
    return columns(
      [
        leaderboard(board, filter("rank_by")),
        gamesPanel(games),
        partnersPanel(partners),
        compared.panel(board, reload),
        rivalries && headToHead(names, rivalries.pairs, compared.hint(board)),
      ],
      [
        running && throughTime(running.lines, chart, board.low_wins, compared.hint(board)),
        luckPanel(topics),
        topicsPanel(topics),
      ],
    );
  });
}

function leaderboard({ players, low_wins }, ranking) {
  const options = Object.entries(RANKINGS).map(([value, [label]]) => ({ value, label }));
  const row = (one) =>
    item({
      before: h("span.initial", { class: { first: one.rank === 1 } }, one.rank ?? "–"),
      title: one.player,
      detail: tn("{count} hand · {share} won", "{count} hands · {share} won", one.hands, { share: percent(one.win_rate) }),
      after: h("b.figure", RANKINGS[ranking.value][1](one)),
      href: inPeriod(`#/players/${one.player_id}`),
    });
  return panel(
    t("Leaderboard"),
    choice({ label: t("Rank by"), hideLabel: true, kind: "segmented", options, ...ranking }),
    h("div", { class: { "low-wins": low_wins } }, list(players.map(row))),
    low_wins && h("p.hint", t("In this game the lowest score wins.")),
    ranking.value === "rating" &&
      h("p.hint", t("A rating starts at 0 and rises as you outscore others. It stays cautious until you have played many hands.")),
  );
}

function headToHead(players, pairs, whose) {
  const cell = (player, opponent) => {
    const pair = pairs.find((one) => one.player === player && one.opponent === opponent);
    return pair ? score(pair.ahead - pair.behind, `${pair.ahead}–${pair.behind}`) : h("span.muted", "·");
  };
  return panel(
    t("Head to head"),
    grid(
      t("Head to head"),
      [t("Player"), ...players],
      players.map((player) => [player, ...players.map((opponent) => cell(player, opponent))]),
    ),
    h("p.hint", t("Hands in which the row's player did better than the column's, and worse.")),
    whose,
  );
}
