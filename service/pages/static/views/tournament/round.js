// One round: who sits where, and which tables are still playing.

import { post } from "../../data/api.js";
import { badge, button, choice, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { showLink } from "../club/invite.js";
import { empty, go } from "../parts.js";
import { mending, nextStep, sinceTheDraw } from "./drawing.js";
import { isOrganiser, mayOpen, roundTitle, tableTitle } from "./following.js";

/** @import { DrawnTable, Evening, Round, Tournament } from "./following.js" */

/**
 * With no `number` it is the latest, and moves on with each draw.
 * @type {(evening: Evening, number?: string) => () => unknown}
 */
export const roundPage = (evening, number) => () => {
  const { draws, status, present } = evening.value;
  const round = draws[Number(number) - 1] ?? draws.at(-1);
  if (!round)
    return [
      empty(
        tn(
          "Waiting for the first draw: {count} player.",
          "Waiting for the first draw: {count} players.",
          present.length,
        ),
      ),
      nextStep(evening),
    ];
  const isLatest = round === draws.at(-1);
  const isOn = isLatest && status === "playing";
  return [
    draws.length > 1 &&
      choice({
        label: t("Round"),
        options: draws.map((one) => one.number),
        value: round.number,
        onchange: (/** @type {number} */ chosen) =>
          go(`${evening.path}/${chosen < draws.length ? `rounds/${chosen}` : ""}`),
      }),
    h(".page-head", h("h2", roundTitle(round)), isLatest && nextStep(evening)),
    isOn && h("p", { role: "status" }, progress(round)),
    isLatest &&
      status === "finished" &&
      link(t("See the standings"), `#${evening.path}/standings`, { kind: "primary" }),
    isOn && isOrganiser() && sinceTheDraw(evening, round),
    h(
      ".tiles",
      round.tables.map((table) => tile(round, table, isOn)),
    ),
    round.byes.length > 0 &&
      notice(null, t("Not playing this round: {names}.", { names: listed(round.byes) })),
    h("p.hint", meetings(evening.value)),
    isOn && isOrganiser() && mending(evening, round),
  ];
};

/** @type {(round: Round) => string} */
export function progress({ tables }) {
  const playing = tables.filter((table) => table.playing).map((table) => String(table.number));
  if (!playing.length) return t("Every table has finished.");
  return tn("Table {tables} is still playing.", "Tables {tables} are still playing.", playing.length, {
    tables: listed(playing),
  });
}

/** @type {(tournament: Tournament) => string} */
function meetings({ repeats }) {
  if (!repeats) return t("Nobody has met twice.");
  return tn("{count} meeting so far is a repeat.", "{count} meetings so far are repeats.", repeats);
}

/** @type {(table: DrawnTable) => string} */
export const handsPlayed = ({ hands, hands_due }) =>
  hands_due
    ? tn("{played} of {count} hand", "{played} of {count} hands", hands_due, { played: hands })
    : tn("{count} hand", "{count} hands", hands);

/** @type {(round: Round, table: DrawnTable, isOn: boolean) => unknown} */
function tile(round, table, isOn) {
  const title = tableTitle(table);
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
        table.disputed && badge(t("Disputed"), "bad"),
        table.withdrawn ? badge(t("Withdrawn")) : badge(handsPlayed(table), tone),
      ),
    ),
    h(
      "ol.seats",
      table.players.map((name) => h("li", h("span.clip", name))),
    ),
    mayOpen(table) &&
      h(
        ".row",
        link(t("Open"), `#/tables/${table.id}${isOn || !table.hands ? "" : "/scores"}`, { kind: "small" }),
        isOn &&
          isOrganiser() &&
          !table.withdrawn &&
          button(t("Scorer's code"), () => scorersCode(round, table), { kind: "small", icon: "qr" }),
      ),
  );
}

/** @type {(round: Round, table: DrawnTable) => unknown} */
function scorersCode(round, { id, number }) {
  const place = { round: round.number, number };
  const token = async () => (await post(`/tables/${id}/scorers`)).token;
  const text = t(
    "Whoever scans this can record at table {number} until round {round} ends, and nowhere else.",
    place,
  );
  return showLink(t("Round {round}, table {number}", place), text, token, `/tables/${id}`);
}
