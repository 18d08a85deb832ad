// One round: who sits where, and which tables are still playing.

import { post } from "../../data/api.js";
import { badge, button, choice, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, plural } from "../../lib/format.js";
import { showLink } from "../club/invite.js";
import { empty, go } from "../parts.js";
import { mending, nextStep, sinceTheDraw } from "./drawing.js";
import { isOrganiser, mayOpen } from "./following.js";

/** @import { DrawnTable, Evening, Round, Tournament } from "./following.js" */

/**
 * With no `number` it is the latest, and moves on with each draw.
 * @type {(evening: Evening, number?: string) => () => unknown}
 */
export const roundPage = (evening, number) => () => {
  const { draws, status, present } = evening.value;
  const round = draws[Number(number) - 1] ?? draws.at(-1);
  if (!round)
    return [empty(`Waiting for the first draw: ${plural(present.length, "player")}.`), nextStep(evening)];
  const isLatest = round === draws.at(-1);
  const isOn = isLatest && status === "playing";
  return [
    draws.length > 1 &&
      choice({
        label: "Round",
        options: draws.map((one) => one.number),
        value: round.number,
        onchange: (/** @type {number} */ chosen) =>
          go(`${evening.path}/${chosen < draws.length ? `rounds/${chosen}` : ""}`),
      }),
    h(".page-head", h("h2", `Round ${round.number}`), isLatest && nextStep(evening)),
    isOn && h("p", { role: "status" }, progress(round)),
    isLatest &&
      status === "finished" &&
      link("See the standings", `#${evening.path}/standings`, { kind: "primary" }),
    isOn && isOrganiser() && sinceTheDraw(evening, round),
    h(
      ".tiles",
      round.tables.map((table) => tile(round, table, isOn)),
    ),
    round.byes.length > 0 && notice(null, `Not playing this round: ${listed(round.byes)}.`),
    h("p.hint", meetings(evening.value)),
    isOn && isOrganiser() && mending(evening, round),
  ];
};

/** @type {(round: Round) => string} */
export function progress({ tables }) {
  const playing = tables.filter((table) => table.playing).map((table) => String(table.number));
  if (!playing.length) return "Every table has finished.";
  return playing.length > 1
    ? `Tables ${listed(playing)} are still playing.`
    : `Table ${playing[0]} is still playing.`;
}

/** @type {(tournament: Tournament) => string} */
function meetings({ repeats }) {
  if (!repeats) return "Nobody has met twice.";
  return repeats > 1 ? `${repeats} meetings so far are repeats.` : "1 meeting so far is a repeat.";
}

/** @type {(table: DrawnTable) => string} */
export const handsPlayed = ({ hands, hands_due }) =>
  hands_due ? `${hands} of ${plural(hands_due, "hand")}` : plural(hands, "hand");

/** @type {(round: Round, table: DrawnTable, isOn: boolean) => unknown} */
function tile(round, table, isOn) {
  const title = `Table ${table.number}`;
  const isRight = table.hands === (table.hands_due ?? table.hands);
  const tone = table.playing ? null : isRight ? "good" : "warn";
  return h(
    "section.panel.stack.tight.tile",
    { key: table.id, "aria-label": title },
    h(
      ".tile-head",
      h("h3", title),
      h(
        ".row",
        table.disputed && badge("Disputed", "bad"),
        table.withdrawn ? badge("Withdrawn") : badge(handsPlayed(table), tone),
      ),
    ),
    h(
      "ol.seats",
      table.players.map((name) => h("li", h("span.clip", name))),
    ),
    mayOpen(table) &&
      h(
        ".row",
        link("Open", `#/tables/${table.id}${isOn || !table.hands ? "" : "/scores"}`, { kind: "small" }),
        isOn &&
          isOrganiser() &&
          !table.withdrawn &&
          button("Scorer's code", () => scorersCode(round, table), { kind: "small", icon: "qr" }),
      ),
  );
}

/** @type {(round: Round, table: DrawnTable) => unknown} */
function scorersCode(round, { id, number }) {
  const token = async () => (await post(`/tables/${id}/scorers`)).token;
  const text = `Whoever scans this can record at table ${number} until round ${round.number} ends, and nowhere else.`;
  return showLink(`Round ${round.number}, table ${number}`, text, token, `/tables/${id}`);
}
