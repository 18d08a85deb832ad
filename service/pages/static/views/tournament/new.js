import { get, postOnce } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, playerNames, refreshClub, session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { badge, button, disclosure, notice, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { bound, canBeWon, moneyOf, rateField, rateOf, stakeField } from "../fields.js";
import { clubGames, gamePicker } from "../games/picker.js";
import { teamsIn } from "../games/teams.js";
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
    const last = like ? await get(`/tournaments/${like}`).catch(unlessUninstalled) : undefined;
    return tournamentForm(await clubGames(), last, id && last ? last.present : stillTicked());
  });
  return () => loaded(form, (/** @type {() => unknown} */ view) => view());
}

const ticks = () => `who-came/${session.club.id}`;

/** People arrive one by one, and meanwhile the phone is used for other things. @returns {string[]} */
const stillTicked = () =>
  (storage.readCopy(ticks()) ?? []).filter((/** @type {string} */ name) => playerNames().includes(name));

/** An evening whose game has gone is no pattern for the next. @param {any} error */
function unlessUninstalled(error) {
  if (error.code !== "game_not_installed") throw error;
}

/** @type {(games: any[], last: Tournament | undefined, players: string[]) => () => unknown} */
function tournamentForm(games, last, players) {
  const form = {
    ...termsOf(last ?? USUAL),
    name: t("Evening of {day}", { day: day(new Date()) }),
    pairs: last?.pairs ?? true,
    ...moneyOf(last ?? {}),
  };
  let game = games.find(({ name }) => name === last?.game);
  let rules = game && completed(game, last?.rules);
  /** @type {string | null} */
  let failure = null;
  const picker = seating(players);
  const saved = presets();
  const post = postOnce();
  if (!game) choose(games[0]);
  const gameChips = gamePicker(games, game);
  const hasPartners = () => teamsIn(game, rules) === 2 && form.table_size === 4;
  const inPairs = () => hasPartners() && form.pairs;
  refreshClub();

  /** @param {any} chosen */
  function choose(chosen) {
    // What a point was worth in one game says nothing of another.
    if (chosen !== game) Object.assign(form, moneyOf(last && chosen.name === last.game ? last : {}));
    game = chosen;
    rules = completed(game);
    form.table_size = Math.min(Math.max(USUAL.table_size, game.players.min), game.players.max);
    form.pairs = true;
    form.hands = rules.target ? 0 : form.hands || USUAL.hands;
  }

  async function onsubmit() {
    failure = null;
    try {
      await picker.ready();
      const stake = canBeWon(game, rules) ? rateOf(form, "stake") : undefined;
      const body = { ...form, game: game.name, players, rules, pairs: inPairs(), rate: rateOf(form), stake };
      const { id } = await post(clubPath("/tournaments"), body);
      players.length = 0;
      storage.dropCopies(ticks());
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

  return () => {
    storage.writeCopy(ticks(), players);
    return h(
      "form.stack",
      { onsubmit },
      h(".page-head", h("h2", t("New tournament"))),
      columns(
        [
          panel(t("Game"), gameChips(game, choose)),
          panelWith(
            t("Who came"),
            !inPairs() && button(t("Everybody"), everybody, { kind: "quiet small" }),
            picker.view(),
            hasPartners() &&
              toggle({
                label: t("Fixed pairs"),
                hint: form.pairs ? PAIRING : t("Partners go by lot each round."),
                ...bound(form, "pairs"),
              }),
            h("p.hint", { role: "status" }, tn("{count} player", "{count} players", players.length)),
          ),
        ],
        [
          panel(t("The evening"), nameField(form), termsFields(form)),
          panel(
            t("Stakes and rules"),
            rulesForm(game, rules, (/** @type {string} */ name) => name === "target"),
            rateField(form),
            canBeWon(game, rules) && stakeField(form),
            saved.picker(game, rules),
            disclosure(
              h("span", t("House rules"), " ", badge(saved.nameOf(game, rules))),
              rulesForm(game, rules, (/** @type {string} */ name) => name !== "target"),
            ),
          ),
          failure && notice("bad", failure),
          button(t("Open the tournament"), null, { type: "submit", kind: "primary wide" }),
        ],
      ),
    );
  };
}
