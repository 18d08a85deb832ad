// Choosing teams at a new table. Partners sit opposite, so to choose a partner is to change two seats.

import { button, choice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { seatedSides } from "../sides.js";

const MOST_TEAMS = 8;

/**
 * @typedef {{ name: string, teams: number, players: { max: number } }} Game
 * @typedef {Record<string, any>} Rules
 */

const choosesTeams = (/** @type {Game} */ game) => game.name === "tally";

/** @type {(game: Game, rules: Rules) => number} */
export const teamsIn = (game, rules) => (choosesTeams(game) ? rules.teams : game.teams) ?? 0;

/**
 * The house rules that these controls see to, as they are for so many players.
 * @type {(game: Game, rules: Rules, players: string[]) => Rules}
 */
export function teamRules(game, { teams, team_size }, players) {
  if (!choosesTeams(game)) return {};
  const fitting = Math.floor(Math.min(players.length, game.players.max) / teams);
  return { teams, team_size: teams ? Math.max(2, fitting) : team_size };
}

/**
 * Edits `rules` and `players` in place.
 * @type {(game: Game, rules: Rules, players: string[], inAHand: number) => unknown}
 */
export function teamsField(game, rules, players, inAHand) {
  const teams = teamsIn(game, rules);
  const isFixed = players.length > teams && players.length <= inAHand && players.length % teams === 0;
  return [
    choosesTeams(game) && (players.length >= 4 || teams > 0) && howMany(rules, players),
    isFixed && partners(teams, players),
    teams > 0 &&
      players.length > inAHand &&
      h("p.hint", t("Partners change from hand to hand, and each keeps their own total.")),
  ];
}

/** @type {(rules: Rules, players: string[]) => unknown} */
function howMany(rules, players) {
  const most = Math.max(rules.teams, Math.min(MOST_TEAMS, Math.floor(players.length / 2)));
  const counts = Array.from({ length: most - 1 }, (_, step) => step + 2);
  const onchange = (/** @type {number} */ teams) => Object.assign(rules, { teams });
  const options = [{ value: 0, label: t("No teams") }, ...counts];
  return choice({ label: t("Teams"), kind: "segmented", options, value: rules.teams, onchange });
}

/** @type {(teams: number, players: string[]) => unknown} */
function partners(teams, players) {
  const sides = seatedSides(teams, players);

  /** @type {(side: { players: string[] }, place: number) => unknown} */
  function picker({ players: [first, ...others] }, place) {
    // The newcomer takes the seat of the partner who has been one longest.
    function onchange(/** @type {string} */ chosen) {
      if (others.includes(chosen)) return;
      players[players.indexOf(chosen)] = others[0];
      [...others.slice(1), chosen].forEach((partner, step) => {
        players[place + teams * (step + 1)] = partner;
      });
    }
    const free = sides
      .slice(place)
      .flatMap((side) => side.players)
      .filter((name) => name !== first);
    const options = free.sort((one, other) => one.localeCompare(other));
    const tapped = (/** @type {string[]} */ now) => onchange(now.at(-1) ?? others[0]);
    return h(
      ".even",
      { key: first },
      choice({
        label: t("With {player}", { player: first }),
        options,
        many: true,
        value: others,
        onchange: tapped,
      }),
    );
  }

  function draw() {
    for (let seat = players.length - 1; seat > 1; seat -= 1) {
      const other = 1 + Math.floor(Math.random() * seat);
      [players[seat], players[other]] = [players[other], players[seat]];
    }
  }
  return [
    sides.slice(0, -1).map(picker),
    h(
      ".row.spread",
      h(
        "ul.teams",
        { "aria-label": t("The teams") },
        sides.map(({ name }) => h("li", name)),
      ),
      button(t("Draw for partners"), draw, { kind: "quiet small" }),
    ),
  ];
}
