// Choosing a game. The list stays short: the club's own and those that it plays, and the rest one tap away.

import { get, items } from "../../data/api.js";
import { clubPath } from "../../data/session.js";
import { h } from "../../lib/dom.js";
import { language, t, tn } from "../../lib/language.js";

// With the chip for the rest, three rows of a phone.
const SHORT = 8;
const TABLES_LOOKED_AT = 50;
// For a club that has yet to play.
const USUAL = ["overtrumps", "french_tarot", "belote", "hearts", "spades", "bridge", "skat"];
/** @type {Record<string, string[]>} */
const USUAL_IN = { fr: ["french_tarot", "belote"] };

/** @typedef {{ name: string, title: string, own: boolean, banked: boolean, players: { min: number, max: number } }} Game */

/**
 * The club's own first. Among those and among the rest, the latest played first.
 * @returns {Promise<Game[]>}
 */
export async function clubGames() {
  const [games, tables] = await Promise.all([
    items(clubPath("/games")),
    get(clubPath("/tables"), { limit: TABLES_LOOKED_AT }),
  ]);
  const played = tables.items.map((/** @type {{ game: string }} */ { game }) => game);
  const order = [...played, ...(USUAL_IN[language.code] ?? []), ...USUAL];
  const place = (/** @type {Game} */ { name }) => (order.includes(name) ? order.indexOf(name) : order.length);
  return games.sort(
    (/** @type {Game} */ one, /** @type {Game} */ other) =>
      Number(other.own) - Number(one.own) || place(one) - place(other),
  );
}

/**
 * @param {Game[]} games As `clubGames` gives them.
 * @param {Game} first The one that is chosen to begin with.
 * @returns {(chosen: Game, onchange: (game: Game) => void) => unknown}
 */
export function gamePicker(games, first) {
  // The tally stands for every game that is not listed.
  const always = games.filter((game) => game === first || game.name === "tally");
  const short = [...new Set([...always, ...games])].slice(0, SHORT);
  // The rest come after, so that no chip moves when they do.
  const ordered = [
    ...games.filter((game) => short.includes(game)),
    ...games.filter((game) => !short.includes(game)),
  ];
  let count = games.length > SHORT + 1 ? SHORT : games.length;

  return (chosen, onchange) => {
    const chip = (/** @type {Game} */ game) =>
      h(
        "button.chip",
        { key: game.name, "aria-pressed": game === chosen, onclick: () => onchange(game) },
        h("span", game.title),
        h("small", sizes(game)),
      );
    const showAll = () => {
      count = games.length;
    };
    return h(
      ".game-choice",
      { role: "group", "aria-label": t("Games") },
      ordered.slice(0, count).map(chip),
      count < games.length &&
        h(
          "button.chip.rest",
          { onclick: showAll },
          h("span", t("All games")),
          h("small", tn("{count} more game", "{count} more games", games.length - count)),
        ),
    );
  };
}

/** @type {(game: Game) => string} */
function sizes({ banked, players: { min, max } }) {
  if (banked) return t("with a bank");
  return min === max ? tn("{count} player", "{count} players", min) : t("{min}–{max} players", { min, max });
}
