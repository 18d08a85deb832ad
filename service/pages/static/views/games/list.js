// The club's own games, and those that one can start from.

import { items } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { badge, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { columns, empty, item, list, loaded, panel, panelWith } from "../parts.js";
import { drafts } from "./drafts.js";
import { editorPage } from "./editor.js";

/** @typedef {{ name: string, title: string, summary: string, own: boolean, form: object | null }} Game */

/** @type {(address: { id?: string }) => () => unknown} */
export function gamesPage({ id }) {
  if (id) return editorPage(`/games/${id}`, id, false);
  const games = load(() => items(clubPath("/games")));
  return () => (may("owner") ? loaded(games, listing) : empty("Only an owner can change the club's games."));
}

/** @type {(address: { id?: string }) => () => unknown} */
export const newGamePage = ({ id }) => editorPage(`/new-game/${id ?? ""}`, id, true);

/** @param {Game[]} games */
function listing(games) {
  const unsaved = new Map(drafts().map(({ path, title }) => [path, title]));
  /** @type {(path: string, title: string, detail?: string) => unknown} */
  const row = (path, title, detail) =>
    item({ title, detail, href: `#${path}`, after: unsaved.delete(path) && badge("Not saved", "warn") });
  const saved = games
    .filter(({ own }) => own)
    .map((game) => row(`/games/${game.name}`, game.title, game.summary));
  const ours = [...saved, ...[...unsaved].map(([path, title]) => row(path, title))];
  const models = games.filter(({ form, own }) => form && !own);
  return columns(
    panelWith(
      "The club's own games",
      link("New game", "#/new-game", { kind: "small", icon: "plus" }),
      ours.length ? list(ours) : empty("None yet. The quickest way is to copy one that is nearly right."),
      h("p.hint", "A table keeps the rules that it was opened with, whatever is changed here later."),
    ),
    panel(
      "Copy and change",
      list(models.map((game) => row(`/new-game/${game.name}`, game.title, game.summary))),
    ),
  );
}
