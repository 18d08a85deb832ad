import { postOnce } from "../../data/api.js";
import { clubPath, gameNamed, playerNames, refreshClub, session } from "../../data/session.js";
import * as storage from "../../data/storage.js";
import { badge, button, disclosure, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed } from "../../lib/format.js";
import { rateField, rateOf } from "../fields.js";
import { columns, go, panel } from "../parts.js";
import { presets } from "../presets.js";
import { completed, rulesForm } from "../rules-form.js";
import { seating } from "../seating.js";

export function newTablePage() {
  // Most evenings are like the last.
  const memory = `last-table/${session.club.id}`;
  const last = storage.readCopy(memory) ?? {};
  let game = gameNamed(last.game) ?? session.games[0];
  let rules = completed(game, last.rules);
  let failure = null;
  const form = { rate: last.rate };
  const players = [];
  const seats = seating(players);
  const saved = presets();
  const post = postOnce();
  refreshClub();

  async function onsubmit() {
    try {
      await seats.ready();
      const body = { game: game.name, players, rules, rate: rateOf(form) };
      const { id } = await post(clubPath("/tables"), body);
      storage.writeCopy(memory, { game: game.name, rules, rate: form.rate });
      go(`/tables/${id}`);
    } catch (error) {
      failure = error.message;
    }
  }

  function gameChip(one) {
    const { min, max } = one.players;
    const onclick = () => ([game, rules, failure] = [one, completed(one), null]);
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
          panel("Players", seats.view(), h("p.hint", seatingHint(game, players))),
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

function seatingHint(game, players) {
  const first = game.banked ? "holds the bank" : "deals first";
  if (!players.length)
    return `${playerNames().length ? "Tap" : "Add"} them in order of play. The first ${first}.`;
  const extra = players.length - game.players.max;
  return `${players[0]} ${first}${players.length > 1 ? `, and play goes on to ${listed(players.slice(1))}` : ""}.${extra > 0 ? ` ${extra} will sit out each hand.` : ""}`;
}
