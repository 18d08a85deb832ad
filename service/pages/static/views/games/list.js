// The club's own games, and those that one can start from.

import { items } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, may } from "../../data/session.js";
import { badge, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { columns, empty, item, list, loaded, panel, panelWith } from "../parts.js";
import { drafts } from "./drafts.js";
import { editorPage } from "./editor.js";

/** @typedef {{ name: string, title: string, summary: string, own: boolean, form: object | null }} Game */

/** @type {(address: { id?: string }) => () => unknown} */
export function gamesPage({ id }) {
  if (id) return editorPage(`/games/${id}`, id, false);
  const games = load(() => items(clubPath("/games")));
  return () =>
    may("owner") ? loaded(games, listing) : empty(t("Only an owner can change the club's games."));
}

/** @type {(address: { id?: string }) => () => unknown} */
export const newGamePage = ({ id }) => editorPage(`/new-game/${id ?? ""}`, id, true);

/** @param {Game[]} games */
function listing(games) {
  const unsaved = new Map(drafts().map(({ path, title }) => [path, title]));
  /** @type {(path: string, title: string, detail?: string) => unknown} */
  const row = (path, title, detail) =>
    item({ title, detail, href: `#${path}`, after: unsaved.delete(path) && badge(t("Not saved"), "warn") });
  const saved = games
    .filter(({ own }) => own)
    .map((game) => row(`/games/${game.name}`, game.title, game.summary));
  const ours = [...saved, ...[...unsaved].map(([path, title]) => row(path, title))];
  const models = games.filter(({ form, own }) => form && !own);
  return columns(
    panelWith(
      t("The club's own games"),
      link(t("New game"), "#/new-game", { kind: "small", icon: "plus" }),
      ours.length ? list(ours) : empty(t("None yet. The quickest way is to copy one that is nearly right.")),
      h("p.hint", t("A table keeps the rules that it was opened with, whatever is changed here later.")),
    ),
    panel(
      t("Copy and change"),
      list(models.map((game) => row(`/new-game/${game.name}`, game.title, game.summary))),
    ),
  );
}
