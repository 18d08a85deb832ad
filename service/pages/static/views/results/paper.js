// The seating and the results, as they go on paper.

import { get } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, session } from "../../data/session.js";
import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { empty, loaded } from "../parts.js";
import { tableTitle } from "../tournament/following.js";
import { asTables } from "./sheet.js";

/** @import { Evening, Round } from "../tournament/following.js" */
/** @import { Results } from "./sheet.js" */

const MOST_COLUMNS = 12;

/** @type {(title: string, about: string[], ...content: unknown[]) => unknown} */
const paper = (title, about, ...content) => [
  h(
    "div",
    button(t("Print"), () => print(), { kind: "primary" }),
  ),
  h("article.paper.panel.stack", h("header", h("h2", title), h("p.hint", about.join(" · "))), content),
];

/** @type {(evening: Evening, what: string | undefined, signal: AbortSignal) => () => unknown} */
export const printEveningPage = (evening, what, signal) =>
  what === "seating" ? seatingPage(evening) : resultsPage(evening.path, signal);

/** @type {(address: { id: string, signal: AbortSignal }) => () => unknown} */
export const printChampionshipPage = ({ id, signal }) => resultsPage(clubPath(`/seasons/${id}`), signal);

/** @type {(path: string, signal: AbortSignal) => () => unknown} */
function resultsPage(path, signal) {
  const results = load(() => get(`${path}/results`));
  onChange(ANYTHING, results.reload, signal);
  return () =>
    loaded(results, (/** @type {Results} */ sheet) =>
      paper(sheet.title, sheet.about, asTables(sheet, MOST_COLUMNS), h("p.hint", sheet.notes.join(" "))),
    );
}

/** @type {(evening: Evening) => () => unknown} */
function seatingPage(evening) {
  let chosen = 0;
  return () => {
    const { name, label, played_at, draws } = evening.value;
    const round = draws[chosen - 1] ?? draws.at(-1);
    if (!round) return empty(t("No round has been drawn yet."));
    return [
      draws.length > 1 &&
        choice({
          label: t("Round"),
          options: draws.map((one) => one.number),
          value: round.number,
          onchange: (/** @type {number} */ number) => (chosen = number),
        }),
      paper(
        t("{name}: round {number}", { name, number: round.number }),
        [session.club.name, label, day(played_at)],
        byTable(round),
        byName(round),
      ),
    ];
  };
}

/** @type {(round: Round) => unknown} */
const byTable = ({ tables }) =>
  h(
    ".by-table",
    tables
      .filter((table) => !table.withdrawn)
      .map(({ number, players }) =>
        h(
          "section",
          { "aria-label": tableTitle({ number }) },
          h("h3", tableTitle({ number })),
          h(
            "ol",
            players.map((name) => h("li", name)),
          ),
        ),
      ),
  );

/** @param {Round} round */
function byName({ tables, byes }) {
  const places = [
    ...tables.flatMap(({ number, players, withdrawn }) =>
      withdrawn ? [] : players.map((name) => [name, tableTitle({ number })]),
    ),
    ...byes.map((name) => [name, t("Not playing")]),
  ].sort(([one], [other]) => one.localeCompare(other));
  return h(
    "section",
    { "aria-label": t("Find your table") },
    h("h3", t("Find your table")),
    h(
      "ul.by-name",
      places.map(([name, place]) => h("li", h("span.clip", name), h("b", place))),
    ),
  );
}
