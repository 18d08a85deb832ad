// The score sheet, its chart, and a hand's working.

import { withSigns } from "../../cards/written.js";
import { lineChart } from "../../lib/charts.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score, signed } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { leaders, verdict } from "../leading.js";
import { columns, empty, go, panel } from "../parts.js";
import { amountOf, sidesAt } from "../sides.js";
import { addForgottenHand } from "./forgotten.js";

const UNSCORED = { open: t("In play"), thrown_in: t("Thrown in"), void: t("Removed") };

export const whyUnscored = ({ status, ruling }) => (status === "void" && ruling === "void" ? t("Voided") : UNSCORED[status]);

export const scoresPage = (sitting) => () => {
  const ahead = verdict(sitting.table);
  const sheet = panel(t("Score sheet"), ahead && h("p.hint", `${ahead}.`), earlier(sitting), scoreSheet(sitting), forgotten(sitting));
  return columns(sheet, runningTotals(sitting));
};

const earlier = ({ first, hands, reach }) =>
  first > 1 && button(t("Show earlier hands"), () => reach(first - hands.length), { kind: "quiet" });

const forgotten = (sitting) =>
  sitting.mayChange() &&
  sitting.hands.some(({ status }) => status !== "void") &&
  h("div", button(t("Add a forgotten hand"), () => addForgottenHand(sitting), { kind: "quiet small", icon: "plus" }));

const sidesOf = (table) => sidesAt(table, [...new Set([...table.seats.map((seat) => seat.name), ...Object.keys(table.balances)])]);

/** Adjustments and final counts belong to no hand, and a long table's first hands are not here. */
const besides = (table, hands, side) =>
  hands.reduce((left, hand) => left - (amountOf(hand.scores, side) ?? 0), amountOf(table.balances, side));

export function scoreSheet({ table, hands, first, path, agreeing }, latest = Infinity) {
  if (!hands.length) return empty(t("No hands yet."));
  const sides = sidesOf(table);
  const totals = sides.map((side) => amountOf(table.balances, side));
  const line = (title, amounts, kind, ahead = []) =>
    h(
      "tr",
      { class: kind },
      h("th", { scope: "row" }, title),
      amounts.map((amount, place) => h("td", { class: { leads: ahead.includes(sides[place].players[0]) } }, score(amount))),
    );
  const apart = sides.map((side) => besides(table, hands, side));
  const figures = Math.max(...totals.map((total) => signed(total).length));
  return h(
    ".scrolls",
    h(
      "table.grid.score-sheet",
      { style: { "--players": sides.length, "--figures": figures } },
      h(
        "thead",
        h(
          "tr",
          h("th", { scope: "col" }, t("Hand")),
          sides.map(({ name }) => h("th.clip", { scope: "col" }, name)),
        ),
      ),
      h(
        "tbody",
        hands.slice(-latest).map((hand) => handRow(hand, sides, `${path}/hands/${hand.number}`, agreeing.mark(hand))),
      ),
      h(
        "tfoot",
        apart.some(Boolean) && line(first > 1 ? t("Earlier") : t("Other"), apart),
        line(t("Total"), totals, "total", leaders(table)),
      ),
    ),
  );
}

function handRow(hand, sides, path, agreed) {
  const scores = sides.map((side) => amountOf(hand.scores, side));
  const unscored = !scores.some(Boolean) && whyUnscored(hand);
  const mark = (name, tone, text) =>
    h("span.mark", { class: tone, title: text, role: "img", "aria-label": text }, icon(name));
  return h(
    "tr",
    { key: hand.number, class: hand.status, onclick: () => go(path) },
    h(
      "th",
      { scope: "row" },
      h("a", { href: `#${path}`, "aria-label": t("Hand {number}", hand) }, hand.number),
      (hand.disputed && mark("flag", "loss", t("Disputed"))) ||
        (hand.ruling && mark("scales", "muted", t("Ruled on"))) ||
        (hand.findings.length > 0 && mark("warning", "loss", t("A rule was broken"))) ||
        (hand.corrected && mark("edit", "muted", t("Corrected"))) ||
        (hand.affected && mark("edit", "muted", t("Changed by another correction"))),
      agreed,
    ),
    unscored
      ? h("td.unscored", { colspan: sides.length }, unscored)
      : scores.map((amount) => h("td", amount === undefined ? h("span.muted", "·") : score(amount))),
  );
}

export function runningTotals({ table, hands, first }) {
  const finished = hands.filter((hand) => !["open", "void"].includes(hand.status));
  if (finished.length < 2) return null;
  const labels = [first > 1 ? t("Earlier") : t("At the start"), ...finished.map((hand) => t("Hand {number}", hand))];
  const series = sidesOf(table).map((side) => {
    let total = first > 1 ? besides(table, hands, side) : 0;
    return { ...side, values: [total, ...finished.map((hand) => (total += amountOf(hand.scores, side) ?? 0))] };
  });
  // The lines end where the sheet does, with adjustments and any open hand.
  if (series.some((line) => line.values.at(-1) !== amountOf(table.balances, line))) {
    labels.push(t("Now"));
    for (const line of series) line.values.push(amountOf(table.balances, line));
  }
  return panel(t("Running totals"), lineChart({ series, labels, lowWins: table.low_wins }));
}

export const working = (lines) =>
  h(
    "ul.working",
    lines.map(({ text, amount }) =>
      h("li", h("span", withSigns(text)), amount !== null && h("b.score", number(amount))),
    ),
  );
