// Who is in the chart and in Head to head: the leaders, unless the reader picks others.

import { button, choice, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { panel } from "../parts.js";

// The chart has this many colours, and then as many again in dashes.
const LEADERS = 8;
const MOST = 2 * LEADERS;

/** @typedef {{ player: string, player_id: string }} Standing */
/** @typedef {{ players: Standing[] }} Board Its players are ranked, the best first. */

export function comparison() {
  /** @type {string[]} */
  let picked = [];

  /** @param {Board} board */
  const pickedOn = ({ players }) =>
    players.length > LEADERS ? players.filter((one) => picked.includes(one.player_id)) : [];

  /** @param {Board} board */
  const among = (board) => (pickedOn(board).length ? pickedOn(board) : board.players.slice(0, LEADERS));

  /** @param {Board} board */
  function hint(board) {
    const [shown, all] = [among(board).length, board.players.length];
    if (shown === all) return null;
    const which = pickedOn(board).length
      ? t("Showing the {shown} that you picked, of {all} players.", { shown, all })
      : t("Showing the first {shown} on the leaderboard, of {all} players.", { shown, all });
    return h("p.hint", which);
  }

  /**
   * @param {Board} board
   * @param {() => unknown} reload
   */
  function picker(board, reload) {
    if (board.players.length <= LEADERS) return null;
    /** @param {string[]} ids */
    const pick = (ids) => {
      picked = ids;
      reload();
    };
    const value = among(board).map((one) => one.player_id);
    const options = board.players.map(({ player, player_id }) => ({
      value: player_id,
      label: player,
      disabled: value.length >= MOST && !value.includes(player_id),
    }));
    return panel(
      t("Compare"),
      disclosure(
        t("Pick who is in the chart and Head to head"),
        choice({
          label: t("Up to {most} players", { most: MOST }),
          many: true,
          options,
          value,
          onchange: pick,
        }),
        h(
          ".row",
          button(t("The leaders"), () => pick([]), { kind: "small" }),
          options.length <= MOST &&
            button(t("Everybody"), () => pick(options.map((one) => one.value)), { kind: "small" }),
        ),
      ),
    );
  }

  return { among, hint, panel: picker };
}
