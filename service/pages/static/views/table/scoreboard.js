// The strip of totals over every page of a table, with who deals, who leads, and the stacks.

import { h } from "../../lib/dom.js";
import { number, signed } from "../../lib/format.js";
import { t, tParts } from "../../lib/language.js";
import { isOver, leaders } from "../leading.js";
import { own } from "../parts.js";
import { amountOf, side, sidesAt } from "../sides.js";

const ACROSS_A_PHONE = 5;
/** @type {Record<string, string>} */
const ACCOUNTS = { house: t("House"), pot: t("Pot"), stakes: t("Stakes") };

/**
 * @typedef {import("../leading.js").Totals & {
 *   unit: "points" | "chips",
 *   accounts: Record<string, number>,
 *   stacks: Record<string, { stack: number }>,
 *   target?: number | null,
 *   carried?: { label: string, players: string[], amount: number }[],
 * }} Table
 */

/**
 * @param {Table} table
 * @param {{ seated: string[], dealer: string | null, view: object | null }} now As it stands on this phone.
 */
export function scoreboard(table, { seated, view, ...now }) {
  const dealer = isOver(table) ? null : now.dealer;
  const ahead = leaders(table);
  const gone = Object.keys(table.balances).filter((name) => !seated.includes(name) && table.balances[name]);

  /** @param {import("../sides.js").Side} side */
  function tile(side) {
    const { name, players } = side;
    const deals = players.some((player) => player === dealer);
    const chips = seated.includes(name) && own(table.stacks, name);
    return h(
      "li",
      { key: name, class: { dealer: deals, aside: gone.includes(name) } },
      h("span.name", name),
      h("b.score", signed(amountOf(table.balances, side) ?? 0)),
      chips && h("small", tParts("stack {chips}", { chips: h("span", number(chips.stack)) })),
      ahead.includes(players[0]) && h("span.leads", isOver(table) ? t("won") : t("leads")),
      deals && players.length === 1 && h("span.deals", view ? t("dealer") : t("deals")),
    );
  }

  // In a game for points the house is only the other side of the book, which nobody needs to see.
  const accounts = Object.entries(table.accounts)
    .filter(([name, amount]) => amount && (name !== "house" || table.unit === "chips"))
    .map(([name, amount]) =>
      h("li.aside", { key: name }, h("span.name", ACCOUNTS[name]), h("b.score", number(amount))),
    );
  const tiles = [...sidesAt(table, [...seated, ...gone]).map(tile), ...accounts];
  const style = {
    "--across": Math.ceil(tiles.length / Math.ceil(tiles.length / ACROSS_A_PHONE)),
    "--figures": Math.max(1, ...Object.values(table.balances).map((total) => signed(total).length)),
  };
  return h("section.scoreboard", { "aria-label": t("Totals") }, h("ul", { style }, tiles), course(table));
}

/**
 * What ends the game, and what the next hand takes over.
 * @param {Table} table
 */
export function course({ target, low_wins, carried = [] }) {
  const goal =
    target &&
    (low_wins
      ? t("Ends at {target}", { target: number(target) })
      : t("First to {target}", { target: number(target) }));
  const held = carried.map(({ label, players, amount }) => {
    const whose = players.length ? `${label}, ${side(players).name}` : label;
    return t("{label}: {value}", { label: whose, value: number(amount) });
  });
  const parts = [goal, ...held].filter(Boolean);
  return (
    parts.length > 0 &&
    h(
      "p.course",
      parts.map((part) => h("span", part)),
    )
  );
}
