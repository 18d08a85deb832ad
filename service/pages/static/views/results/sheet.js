// Standings under headings, as the server words them for posting and printing.

import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { grid } from "../parts.js";
import { placed } from "../tournament/standings.js";

/**
 * @typedef {{ rank: number, player: string, figures: (number | null)[], dropped: number[] }} Line
 * @typedef {{ title: string, about: string[], columns: string[], lines: Line[], notes: string[] }} Results
 */

/** @type {(results: Results, link?: string) => string} */
export function asText({ title, about, lines }, link) {
  const standings = lines.map(({ rank, player, figures }) =>
    t("{rank}. {player}: {total}", { rank, player, total: number(figures[0]) }),
  );
  return [`${title}\n${about.join(" · ")}`, standings.join("\n"), link].filter(Boolean).join("\n\n");
}

/**
 * Paper cannot scroll, so with more than `most` columns the rest go into further tables.
 * @type {(results: Results, most: number) => unknown[]}
 */
export function asTables({ columns, lines }, most) {
  return Array.from({ length: Math.ceil(columns.length / most) }, (_, part) => {
    const within = (/** @type {unknown[]} */ cells) => cells.slice(part * most, (part + 1) * most);
    const rows = lines.map(({ rank, player, figures, dropped }) => [
      placed(rank, player),
      ...within(
        figures.map((figure, place) => (dropped.includes(place) ? `(${number(figure)})` : number(figure))),
      ),
    ]);
    return h(
      "div",
      { class: { results: part === 0 } },
      grid(t("Standings"), [t("Player"), ...within(columns)], rows),
    );
  });
}
