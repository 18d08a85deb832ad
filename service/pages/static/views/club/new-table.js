import { get, postOnce } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may, playerNames, refreshClub, session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { handSizes } from "../../games/ahead.js";
import { badge, button, disclosure, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { canBeWon, moneyOf, rateField, rateOf, stakeField } from "../fields.js";
import { clubGames, gamePicker } from "../games/picker.js";
import { teamRules, teamsField } from "../games/teams.js";
import { columns, loaded, panel, panelWith } from "../parts.js";
import { presets } from "../presets.js";
import { completed, rulesForm, withRuleTitles } from "../rules-form.js";
import { seating } from "../seating.js";

// The house rules that decide what a hand may be, and when play ends.
const UNFOLDED = ["target", "zero_sum"];

const memory = () => `last-table/${session.club.id}`;

/** With the `id` of a table, it is filled in to play that one again. */
export function newTablePage({ id }) {
  const form = load(async () => {
    const [games, table] = await Promise.all([clubGames(), id && get(`/tables/${id}`)]);
    // Most evenings are like the last.
    return tableForm(games, table ? sameAs(table, games) : (storage.readCopy(memory()) ?? {}));
  });
  return () => loaded(form, (view) => view());
}

/** Those who sat to the end; or everybody, if too few did. */
function sameAs({ game, rules, seats, balances, ...table }, games) {
  const stayed = seats.map((seat) => seat.name);
  const enough = stayed.length >= (rules.hand_size ?? games.find(({ name }) => name === game)?.players.min ?? 0);
  return { game, rules, ...moneyOf(table), players: enough ? stayed : Object.keys(balances) };
}

function tableForm(games, last) {
  let game = games.find(({ name }) => name === last.game) ?? games[0];
  const picker = gamePicker(games, game);
  // A look at another game loses nothing.
  const rulesOf = { [game.name]: completed(game, game.name === last.game ? last.rules : {}) };
  let rules = rulesOf[game.name];
  let failure = null;
  // What a point was worth in one game says nothing of another.
  const stakesOf = { [last.game]: { rate: last.rate, stake: last.stake } };
  let form = (stakesOf[game.name] ??= {});
  const players = last.players ?? [];
  const seats = seating(players);
  const saved = presets();
  const post = postOnce();
  refreshClub();

  const inForce = () => ({ ...rules, ...teamRules(game, rules, players) });

  const filledIn = () => JSON.stringify([game.name, players, rules, form]);

  async function onsubmit() {
    failure = null;
    try {
      await seats.ready();
      const stake = canBeWon(game, rules) ? rateOf(form, "stake") : undefined;
      const body = { game: game.name, players, rules: inForce(), rate: rateOf(form), stake };
      const { id } = await post(clubPath("/tables"), body);
      storage.writeCopy(memory(), { game: game.name, rules, ...form });
      // Back must not lead to a form that would open a second table.
      location.replace(`#/tables/${id}`);
    } catch (error) {
      failure = { of: filledIn(), text: withRuleTitles(game, error) };
    }
  }

  function choose(one) {
    game = one;
    rules = rulesOf[one.name] ??= completed(one);
    form = stakesOf[one.name] ??= {};
  }

  // A field that is out of bounds cannot say so while its disclosure is shut.
  const reveal = (event) =>
    event.currentTarget.querySelector("details :invalid")?.closest("details").setAttribute("open", "");

  return () =>
    h(
      "form.stack",
      { onsubmit, onclick: reveal },
      h(".page-head", h("h2", t("New table"))),
      columns(
        panelWith(
          t("Game"),
          may("owner") && link(t("Make your own"), "#/games", { kind: "quiet small" }),
          picker(game, choose),
          h("p.hint", game.summary),
        ),
        [
          panel(
            t("Players"),
            seats.view(),
            teamsField(game, rules, players, mostInAHand(game, inForce())),
            h("p.hint", seatingHint(game, inForce(), players)),
          ),
          panel(
            t("Stakes and rules"),
            rulesForm(game, rules, (name) => UNFOLDED.includes(name)),
            rateField(form),
            canBeWon(game, rules) && stakeField(form),
            saved.picker(game, rules),
            disclosure(
              h("span", t("House rules"), " ", badge(saved.nameOf(game, rules))),
              rulesForm(game, rules, (name) => !UNFOLDED.includes(name) && !(name in teamRules(game, rules, players))),
              saved.keeper(game, rules),
            ),
          ),
          failure?.of === filledIn() && notice("bad", failure.text),
          button(t("Open the table"), null, { type: "submit", kind: "primary wide" }),
        ],
      ),
    );
}

const mostInAHand = (game, rules) => handSizes({ game, table: { rules } }).most;

function seatingHint(game, rules, players) {
  const [first, ...others] = players;
  if (!first)
    return [
      playerNames().length ? t("Tap them in order of play.") : t("Add them in order of play."),
      game.banked ? t("The first holds the bank.") : t("The first deals first."),
    ].join(" ");
  const start = game.banked ? t("{first} holds the bank", { first }) : t("{first} deals first", { first });
  const order = others.length
    ? t("{start}, and play goes on to {others}.", { start, others: listed(others) })
    : `${start}.`;
  const extra = players.length - mostInAHand(game, rules);
  if (extra <= 0) return order;
  return `${order} ${tn("{count} will sit out each hand.", "{count} will sit out each hand.", extra)}`;
}
