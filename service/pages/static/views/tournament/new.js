import { get, postOnce } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, gameNamed, refreshClub, session } from "../../data/session.js";
import { badge, button, disclosure, notice, select, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, plural } from "../../lib/format.js";
import { bound, rateField, rateOf } from "../fields.js";
import { columns, loaded, panel, panelWith } from "../parts.js";
import { presets } from "../presets.js";
import { completed, rulesForm } from "../rules-form.js";
import { seating } from "../seating.js";
import { PAIRING } from "./entrants.js";
import { nameField, termsFields, termsOf } from "./terms.js";

/** @import { Tournament } from "./following.js" */

const USUAL = { name: "", table_size: 4, rounds: 5, hands: 4, seating: "fresh", tie_break: "none" };

/**
 * Most evenings are like the last. With the `id` of one, its players are ticked too.
 * @type {(address: { id?: string }) => () => unknown}
 */
export function newTournamentPage({ id }) {
  const form = load(async () => {
    const like = id ?? (await get(clubPath("/tournaments"), { limit: 1 })).items[0]?.id;
    const last = like ? await get(`/tournaments/${like}`) : undefined;
    return tournamentForm(last, id ? last.present : []);
  });
  return () => loaded(form, (/** @type {() => unknown} */ view) => view());
}

/** @type {(last: Tournament | undefined, players: string[]) => () => unknown} */
function tournamentForm(last, players) {
  const form = {
    ...termsOf(last ?? USUAL),
    name: `Evening of ${day(new Date())}`,
    pairs: last?.pairs ?? false,
    rate: last?.rate,
  };
  let game = gameNamed(last?.game);
  let rules = game && completed(game, last?.rules);
  /** @type {string | null} */
  let failure = null;
  const picker = seating(players);
  const saved = presets();
  const post = postOnce();
  if (!game) choose(session.games[0].name);
  refreshClub();

  /** @param {string} name */
  function choose(name) {
    game = gameNamed(name);
    rules = completed(game);
    form.table_size = Math.min(Math.max(USUAL.table_size, game.players.min), game.players.max);
    form.pairs = game.teams === 2;
  }

  async function onsubmit() {
    failure = null;
    try {
      await picker.ready();
      const body = { ...form, game: game.name, players, rules, rate: rateOf(form) };
      const { id } = await post(clubPath("/tournaments"), body);
      // Back must not lead to a form that would open a second one.
      location.replace(`#/tournaments/${id}`);
    } catch (error) {
      failure = /** @type {Error} */ (error).message;
    }
  }

  function everybody() {
    /** @type {{ name: string, anonymised: boolean }[]} */
    const members = session.players;
    players.push(
      ...members.filter((one) => !one.anonymised && !players.includes(one.name)).map((one) => one.name),
    );
  }

  const games = () => session.games.map((/** @type {any} */ one) => ({ value: one.name, label: one.title }));
  return () =>
    h(
      "form.stack",
      { onsubmit },
      h(".page-head", h("h2", "New tournament")),
      columns(
        [
          panel(
            "Game",
            nameField(form),
            select({ label: "Game", options: games(), value: game.name, onchange: choose }),
          ),
          panelWith(
            "Who came",
            button("Everybody", everybody, { kind: "quiet small" }),
            picker.view(),
            (form.pairs || form.table_size === 4) &&
              toggle({ label: "Fixed pairs", hint: form.pairs && PAIRING, ...bound(form, "pairs") }),
            h("p.hint", { role: "status" }, plural(players.length, "player")),
          ),
        ],
        [
          panel("Rounds", termsFields(form)),
          panel(
            "Stakes and rules",
            rateField(form),
            saved.picker(game, rules),
            disclosure(h("span", "House rules ", badge(saved.nameOf(game, rules))), rulesForm(game, rules)),
          ),
          failure && notice("bad", failure),
          button("Open the tournament", null, { type: "submit", kind: "primary wide" }),
        ],
      ),
    );
}
