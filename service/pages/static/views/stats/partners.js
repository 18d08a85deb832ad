// Games won, and results by partner.

import { h } from "../../lib/dom.js";
import { number, percent } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { grid, panel } from "../parts.js";
import { inPeriod } from "../period.js";

const MOST_PAIRS = 20;

/**
 * @typedef {{ player: string, player_id: string, games: number, won: number, win_rate: number }} GameRecord
 * @typedef {{ player: string, player_id: string, partner: string, partner_id: string, games: number,
 *   games_won: number, hands: number, won: number, mean: number }} Partnership
 */

/** @type {(name: string, id: string) => unknown} */
const person = (name, id) => h("a", { href: inPeriod(`#/players/${id}`) }, name);

/** @type {(won: number, played: number) => string} */
export const outOf = (won, played) => t("{won} of {played}", { won: number(won), played: number(played) });

/** @param {{ players: GameRecord[] }} [board] */
export function gamesPanel(board) {
  if (!board) return null;
  const rows = board.players.map((one) => [
    person(one.player, one.player_id),
    h("b", number(one.won)),
    number(one.games),
    percent(one.win_rate),
  ]);
  return panel(
    t("Games won"),
    grid(t("Games won by each"), [t("Player"), t("Won"), t("Played"), t("Win rate")], rows),
  );
}

/**
 * Those who have played together most come first.
 * @param {{ partnerships: Partnership[] } | undefined} board
 * @param {boolean} [isOnePlayers]
 */
export function partnersPanel(board, isOnePlayers) {
  if (!board) return null;
  const pairs = board.partnerships
    .filter((pair) => isOnePlayers || pair.player.localeCompare(pair.partner) < 0)
    .sort((one, other) => other.hands - one.hands || other.games_won - one.games_won);
  const rows = pairs
    .slice(0, isOnePlayers ? undefined : MOST_PAIRS)
    .map((pair) => [
      isOnePlayers ? person(pair.partner, pair.partner_id) : `${pair.player} & ${pair.partner}`,
      pair.games ? outOf(pair.games_won, pair.games) : "–",
      outOf(pair.won, pair.hands),
      number(pair.mean, 1),
    ]);
  return panel(
    t("Partners"),
    grid(
      t("Results by partner"),
      [isOnePlayers ? t("With") : t("Pair"), t("Games won"), t("Hands won"), t("Mean")],
      rows,
    ),
    rows.length < pairs.length && h("p.hint", t("A player's own page has all their partners.")),
  );
}
