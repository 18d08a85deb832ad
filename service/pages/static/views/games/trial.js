// Trying hands by a definition that is not saved, on the form that a table would have.

import { connection, post } from "../../data/api.js";
import { loadFor } from "../../data/loading.js";
import { clubPath } from "../../data/session.js";
import { dealtIn } from "../../games/ahead.js";
import { defined } from "../../games/defined/kit.js";
import { button, choice, disclosure, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number, score } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { grid, loaded } from "../parts.js";
import { completed, differences, rulesForm } from "../rules-form.js";
import { amountOf, sidesAt } from "../sides.js";
import { course } from "../table/scoreboard.js";
import { working } from "../table/scores.js";

const NAMES = "Ann Ben Cy Dee Eve Fay Gus Hal Ida Jo Kit Lou Max Nell Otto Pia".split(" ");

/**
 * @typedef {{ players: { min: number, max: number }, options: Record<string, object> }} Game
 * @typedef {{ definition: string, game: Game }} Readable A text that has been read as a game.
 */

/** @type {(body: object) => Promise<any>} */
export const tryOut = (body) => post(clubPath("/game-trials"), body);

/**
 * The hands stay as the definition changes, so that one can see what a change does to them.
 * @type {() => (readable: Readable) => unknown}
 */
export function trial() {
  /** @type {{ size: number, actions: object[], draft: object }} */
  const state = { size: 4, actions: [], draft: {} };
  /** @type {Readable} */
  let latest;
  /** @type {Record<string, unknown>} */
  let rules = {};

  function question() {
    const { definition, game } = latest;
    const size = Math.min(Math.max(state.size, game.players.min), game.players.max);
    return { definition, rules, players: NAMES.slice(0, size), actions: state.actions };
  }
  const tried = loadFor(
    () => JSON.stringify(question()),
    async () => {
      const asked = structuredClone(question());
      return { asked, ...(await tryOut(asked)) };
    },
  );
  const startAgain = (more = {}) => Object.assign(state, { actions: [], draft: {} }, more);

  /** @param {any} answer */
  function play({ asked, game, table, report }) {
    const names = asked.players;
    const ctx = {
      game,
      table: { ...table, version: JSON.stringify(asked) },
      pending: [],
      offline: connection.offline,
    };
    const scene = {
      ...{ ctx, names, rules: table.rules, draft: state.draft, dealer: table.next_dealer },
      players: dealtIn(ctx, names, table.next_dealer),
      record: async (/** @type {object} */ action) => state.actions.push(action),
      async preview(/** @type {object} */ action) {
        const after = await tryOut({ ...asked, actions: [...asked.actions, action] });
        return { hands: after.report.hands, next: after.table.next };
      },
    };
    return [
      table.winners.length > 0
        ? notice("good", t("Won by {winners}.", { winners: listed(table.winners) }))
        : h(
            ".game.stack",
            h("p.hint", t("{dealer} deals.", { dealer: table.next_dealer })),
            defined.between(scene, t("Add the hand")),
          ),
      report.hands.length > 0 && sheet(game, table, report.hands),
    ];
  }

  return (readable) => {
    // The controls edit `rules` in place. What they changed is kept for as long as the game has such a rule.
    if (latest?.game !== readable.game) {
      rules = completed(readable.game, latest && differences(rules, completed(latest.game)));
      latest = readable;
    }
    const { min, max } = readable.game.players;
    const sizes = NAMES.map((_, place) => place + 1).slice(min - 1, max);
    const onchange = (/** @type {number} */ size) => startAgain({ size });
    return [
      min < max &&
        h(
          ".levels",
          choice({ label: t("Players"), options: sizes, value: question().players.length, onchange }),
        ),
      disclosure(t("House rules"), rulesForm(readable.game, rules)),
      loaded(tried(), play),
      state.actions.length > 0 &&
        h(
          "div",
          button(t("Start again"), () => startAgain(), { kind: "quiet small" }),
        ),
    ];
  };
}

/** @type {(game: any, table: any, hands: any[]) => unknown} */
function sheet({ low_wins }, table, hands) {
  const sides = sidesAt(table, Object.keys(table.balances));
  const row = (/** @type {string} */ title, /** @type {Record<string, number>} */ amounts) => [
    title,
    ...sides.map((side) => score(amountOf(amounts, side) ?? 0)),
  ];
  const rows = [
    ...hands.map((hand) => row(number(hand.number), hand.scores)),
    row(t("Total"), table.balances),
  ];
  return h(
    ".stack.tight",
    { class: { "low-wins": low_wins } },
    grid(t("Hands tried"), [t("Hand"), ...sides.map(({ name }) => name)], rows),
    course({ ...table, low_wins }),
    disclosure(t("How the last was scored"), working(hands.at(-1).working)),
  );
}
