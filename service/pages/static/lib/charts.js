// Charts that stretch to their box. The lines are SVG and the words are HTML, so type never scales.

import { h, svg } from "./dom.js";
import { number, score, signed } from "./format.js";
import { t } from "./language.js";

const COLOURS = 8;
const MOST_POINTS = 400;

const colour = (place) => ({ "--series": `var(--series-${place % COLOURS})` });

/** A few round values that span `low` to `high`. */
function ticks(low, high) {
  const rough = Math.max(high - low, 5) / 6;
  const power = Math.max(1, 10 ** Math.floor(Math.log10(rough)));
  const step = [1, 2, 5, 10].find((times) => times * power >= rough) * power;
  const first = Math.floor(low / step);
  const count = Math.max(Math.ceil(high / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, place) => (first + place) * step || 0);
}

/** `series` are { name, values }, with one value for each of `labels`. `base` is always in view. The key lists the best first. */
export function lineChart({ series, labels, base = 0, format = signed, lowWins = false }) {
  const all = series.flatMap((line) => line.values);
  const marks = ticks(
    all.reduce((a, b) => Math.min(a, b), base),
    all.reduce((a, b) => Math.max(a, b), base),
  );
  const x = (place) => (100 * place) / Math.max(labels.length - 1, 1);
  const y = (value) => (100 * (marks.at(-1) - value)) / (marks.at(-1) - marks[0]);
  const stride = Math.ceil(labels.length / MOST_POINTS);
  const points = (values) =>
    values
      .flatMap((value, place) =>
        place % stride && place < values.length - 1 ? [] : `${x(place)},${y(value)}`,
      )
      .join(" ");
  const lines = series.map((line, place) => ({
    ...line,
    last: line.values.at(-1),
    style: colour(place),
    dashed: place >= COLOURS,
  }));
  return h(
    "figure.chart",
    { style: { "--figures": Math.max(...marks.map((mark) => number(mark).length)) } },
    h(
      ".plot",
      {
        role: "img",
        "aria-label": t("Line chart from {first} to {last}. The last values follow.", {
          first: labels[0],
          last: labels.at(-1),
        }),
      },
      marks.map((mark) =>
        h(
          ".gridline",
          { class: { zero: mark === base }, style: { "--y": `${y(mark)}%` } },
          h("span", number(mark)),
        ),
      ),
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        lines.map(({ values, style, dashed }) =>
          svg("polyline", { points: points(values), style, class: { dashed } }),
        ),
      ),
      lines.map(({ last, style }) => h(".end", { style: { ...style, "--y": `${y(last)}%` } })),
    ),
    h(".axis", { "aria-hidden": true }, h("span", labels[0]), h("span", labels.at(-1))),
    h(
      "figcaption",
      lines
        .sort((one, other) => (lowWins ? one.last - other.last : other.last - one.last))
        .map(({ name, last, style }) =>
          h("span.key", { style }, h("span.clip", name), h("b.score", format(last))),
        ),
    ),
  );
}

/** Bars to either side of zero. `rows` are { name, value, text, href }. Charts given the same `values` share a scale. */
export function barChart(rows, values = rows.map((row) => row.value)) {
  const low = Math.min(0, ...values);
  const span = Math.max(0, ...values) - low || 1;
  const bar = ({ name, value, text, href }) => {
    const style = {
      "--zero": `${(100 * -low) / span}%`,
      "--from": `${(100 * (Math.min(value, 0) - low)) / span}%`,
      "--length": `${(100 * Math.abs(value)) / span}%`,
    };
    return h(
      "li",
      h(href ? "a.clip" : "span.clip", { href }, name),
      h("span.track", { style, class: value < 0 ? "loss" : "gain" }),
      score(value, text),
    );
  };
  return h("ul.bars", rows.map(bar));
}
