// What has changed a player's results since they last looked. It stays until they say that they have seen it.

import { get, post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { session } from "../../data/session.js";
import { button } from "../../lib/controls.js";
import { h, redraw } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { sheet } from "../../lib/sheet.js";
import { empty, list, loaded, panel } from "../parts.js";
import { changeRow, entryRow, penaltyRow } from "./changes.js";

/**
 * @typedef {{ tables: import("./changes.js").Change[], entries: import("./changes.js").Entry[],
 *   penalties: import("./changes.js").Penalty[], seen: Record<string, number>, more: boolean }} News
 */

const AT_FIRST = 6;

/** Changed results come before the books' everyday entries. @param {News} news */
const rowsOf = ({ tables, penalties, entries }) => [
  ...tables.map((change) => changeRow(change, session.me.player)),
  ...penalties.map(penaltyRow),
  ...entries.map(entryRow),
];

/** @type {(id: string, news: any) => () => unknown} */
export function newsPanel(id, news) {
  let showsAll = false;
  let hasPassedOver = false;

  /** @param {News} value */
  async function look({ seen, more }) {
    hasPassedOver = true;
    await post(`/players/${id}/looks`, { seen });
    await news.reload();
    hasPassedOver = !more;
    redraw();
  }

  function showEarlier() {
    const all = load(() => get(`/players/${id}/news`, { seen: true }));
    const view = (/** @type {News} */ value) =>
      rowsOf(value).length ? list(rowsOf(value)) : empty(t("Nothing in the past year."));
    return sheet(t("Changes to your results"), () => loaded(all, view));
  }

  /** @param {News} value */
  function view(value) {
    const rows = rowsOf(value);
    if (!rows.length) {
      // Tables at which only others' results changed need not be read again.
      if (!hasPassedOver) look(value).catch(() => {});
      const earlier = button(t("Earlier changes"), showEarlier, { kind: "quiet small" });
      return h(
        ".row",
        h("p.hint.grow", t("Nothing has changed your results since you last looked.")),
        earlier,
      );
    }
    const shown = showsAll ? rows : rows.slice(0, AT_FIRST);
    return h(
      ".news",
      panel(
        t("Since you last looked"),
        list(shown),
        value.more && h("p.hint", t("Changes at older tables follow once you have seen these.")),
        shown.length < rows.length
          ? button(t("Show all {count}", { count: number(rows.length) }), () => (showsAll = true))
          : button(t("I have seen these"), () => look(value), { icon: "check" }),
      ),
    );
  }
  return () => loaded(news, view);
}
