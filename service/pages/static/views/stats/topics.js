// A game's own statistics. They all come in one shape: rows of a player, a key, a count and measures.

import { barChart } from "../../lib/charts.js";
import { disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, percent, score, signed } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { grid, panel } from "../parts.js";
import { keyName, measureName } from "./topic-names.js";

// Measures that are 1 or 0 each time, and so are read as a rate; and those that are a gain or a loss.
const RATES = ["best", "declared", "defeated", "lost", "made", "won"];
const SIGNED = ["expected", "gain", "luck", "margin", "profit", "result", "score", "skill"];

const measured = (name, value) => (SIGNED.includes(name) ? score(value, signed(value, 1)) : number(value, 1));

function topicGrid({ title, rows }, alone) {
  const names = [...new Set(rows.flatMap((row) => Object.keys(row.measures)))];
  const cell = (name, measure) =>
    !measure ? "–" : RATES.includes(name) ? percent(measure.mean) : measured(name, measure.sum);
  const who = ({ player, key }) =>
    alone ? keyName(key) : [player, key && h("span.hint", keyName(key))];
  const line = (row) => [who(row), number(row.count), ...names.map((name) => cell(name, row.measures[name]))];
  return grid(title, [alone ? t("Kind") : t("Player"), t("Times"), ...names.map(measureName)], rows.map(line));
}

/** With `alone`, the rows are all one player's. */
export const topicsPanel = (topics, alone) =>
  topics.length > 0 &&
  panel(
    t("In this game"),
    h(
      ".folds",
      topics.map((topic) => disclosure(topic.title, topicGrid(topic, alone))),
    ),
  );

/** `parts` are { player, measures }, with plain numbers for measures; a player's are added up. */
export function luckAndSkill(parts) {
  const total = (player, name) =>
    parts.reduce((sum, part) => sum + (part.player === player ? (part.measures[name] ?? 0) : 0), 0);
  const players = [...new Set(parts.map((part) => part.player))];
  const bySkill = parts.some((part) => "skill" in part.measures);
  const shares = [
    bySkill ? [t("What skill gave"), "skill"] : [t("What the odds gave"), "expected"],
    [t("What luck did"), "luck"],
  ];
  const bar = (name, value) => ({ name, value, text: signed(value, 1) });
  if (players.length === 1)
    return barChart(shares.map(([title, measure]) => bar(title, total(players[0], measure))));
  const scale = shares.flatMap(([, measure]) => players.map((player) => total(player, measure)));
  return shares.map(([title, measure]) =>
    h(
      ".stack.tight",
      h("h3.label", title),
      barChart(
        players.map((player) => bar(player, total(player, measure))),
        scale,
      ),
    ),
  );
}

export function luckPanel(topics) {
  const sums = (measures) =>
    Object.fromEntries(Object.entries(measures).map(([name, { sum }]) => [name, sum]));
  const rows = topics.find(({ topic }) => topic === "luck")?.rows;
  return (
    rows &&
    panel(
      t("Luck against skill"),
      luckAndSkill(rows.map(({ player, measures }) => ({ player, measures: sums(measures) }))),
    )
  );
}
