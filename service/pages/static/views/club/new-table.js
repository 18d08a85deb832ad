import { get, postOnce } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, gameNamed, playerNames, refreshClub, session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { badge, button, disclosure, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { rateField, rateOf } from "../fields.js";
import { columns, loaded, panel } from "../parts.js";
import { presets } from "../presets.js";
import { completed, rulesForm } from "../rules-form.js";
import { seating } from "../seating.js";

const memory = () => `last-table/${session.club.id}`;

/** With the `id` of a table, it is filled in to play that one again. */
export function newTablePage({ id }) {
  // Most evenings are like the last.
  if (!id) return tableForm(storage.readCopy(memory()) ?? {});
  const again = load(async () => tableForm(sameAs(await get(`/tables/${id}`))));
  return () => loaded(again, (view) => view());
}

/** Those who sat to the end; or everybody, if too few did. */
function sameAs({ game, rules, rate, seats, balances }) {
  const stayed = seats.map((seat) => seat.name);
  const enough = stayed.length >= (rules.hand_size ?? gameNamed(game).players.min);
  return { game, rules, rate, players: enough ? stayed : Object.keys(balances) };
}

function tableForm(last) {
  let game = gameNamed(last.game) ?? session.games[0];
  // A look at another game loses nothing.
  const rulesOf = { [game.name]: completed(game, last.rules) };
  let rules = rulesOf[game.name];
  let failure = null;
  const form = { rate: last.rate };
  const players = last.players ?? [];
  const seats = seating(players);
  const saved = presets();
  const post = postOnce();
  refreshClub();

  async function onsubmit() {
    failure = null;
    try {
      await seats.ready();
      const body = { game: game.name, players, rules, rate: rateOf(form) };
      const { id } = await post(clubPath("/tables"), body);
      storage.writeCopy(memory(), { game: game.name, rules, rate: form.rate });
      // Back must not lead to a form that would open a second table.
      location.replace(`#/tables/${id}`);
    } catch (error) {
      failure = error.message;
    }
  }

  function gameChip(one) {
    const { min, max } = one.players;
    const onclick = () => ([game, rules, failure] = [one, (rulesOf[one.name] ??= completed(one)), null]);
    const sizes = one.banked ? "with a bank" : `${min === max ? min : `${min}–${max}`} players`;
    return h(
      "button.chip",
      { "aria-pressed": one.name === game.name, onclick },
      h("span", one.title),
      h("small", sizes),
    );
  }

  // A field that is out of bounds cannot say so while its disclosure is shut.
  const reveal = (event) =>
    event.currentTarget.querySelector("details :invalid")?.closest("details").setAttribute("open", "");

  return () =>
    h(
      "form.stack",
      { onsubmit, onclick: reveal },
      h(".page-head", h("h2", "New table")),
      columns(
        panel(
          "Game",
          h(".game-choice", { role: "group", "aria-label": "Games" }, session.games.map(gameChip)),
          h("p.hint", game.summary),
        ),
        [
          panel("Players", seats.view(), h("p.hint", seatingHint(game, rules, players))),
          panel(
            "Stakes and rules",
            rateField(form),
            saved.picker(game, rules),
            disclosure(
              h("span", "House rules ", badge(saved.nameOf(game, rules))),
              rulesForm(game, rules),
              saved.keeper(game, rules),
            ),
          ),
          failure && notice("bad", failure),
          button("Open the table", null, { type: "submit", kind: "primary wide" }),
        ],
      ),
    );
}

function seatingHint(game, rules, players) {
  const first = game.banked ? "holds the bank" : "deals first";
  if (!players.length)
    return `${playerNames().length ? "Tap" : "Add"} them in order of play. The first ${first}.`;
  const extra = players.length - (rules.hand_size ?? game.players.max);
  return `${players[0]} ${first}${players.length > 1 ? `, and play goes on to ${listed(players.slice(1))}` : ""}.${extra > 0 ? ` ${extra} will sit out each hand.` : ""}`;
}
