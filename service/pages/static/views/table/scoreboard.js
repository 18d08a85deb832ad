// The strip of totals over every page of a table, with who deals, who leads, and the stacks.

import { h } from "../../lib/dom.js";
import { number, signed, words } from "../../lib/format.js";
import { leaders } from "../leading.js";
import { own } from "../parts.js";

const ACROSS_A_PHONE = 5;

/**
 * @typedef {import("../leading.js").Totals & {
 *   unit: "points" | "chips",
 *   accounts: Record<string, number>,
 *   stacks: Record<string, { stack: number }>,
 * }} Table
 */

/**
 * @param {Table} table
 * @param {{ seated: string[], dealer: string | null, view: object | null }} now As it stands on this phone.
 */
export function scoreboard(table, { seated, view, ...now }) {
  const dealer = table.closed ? null : now.dealer;
  const ahead = leaders(table);
  const gone = Object.keys(table.balances).filter((name) => !seated.includes(name) && table.balances[name]);

  /** @param {string} name */
  function player(name) {
    const chips = seated.includes(name) && own(table.stacks, name);
    return h(
      "li",
      { key: name, class: { dealer: name === dealer, aside: gone.includes(name) } },
      h("span.name", name),
      h("b.score", signed(own(table.balances, name) ?? 0)),
      chips && h("small", "stack ", h("span", number(chips.stack))),
      ahead.includes(name) && h("span.leads", table.closed ? "won" : "leads"),
      name === dealer && h("span.deals", view ? "dealer" : "deals"),
    );
  }

  // In a game for points the house is only the other side of the book, which nobody needs to see.
  const accounts = Object.entries(table.accounts)
    .filter(([name, amount]) => amount && (name !== "house" || table.unit === "chips"))
    .map(([name, amount]) =>
      h("li.aside", { key: name }, h("span.name", words(name)), h("b.score", number(amount))),
    );
  const tiles = [...[...seated, ...gone].map(player), ...accounts];
  const style = {
    "--across": Math.ceil(tiles.length / Math.ceil(tiles.length / ACROSS_A_PHONE)),
    "--figures": Math.max(1, ...Object.values(table.balances).map((total) => signed(total).length)),
  };
  return h("section.scoreboard", { "aria-label": "Totals" }, h("ul", { style }, tiles));
}
