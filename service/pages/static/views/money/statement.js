import { get } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { h } from "../../lib/dom.js";
import { day, score } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { empty, item, list, loaded, panel, sheetButtons } from "../parts.js";
import { period, periodChoice } from "../period.js";
import { position, signedMoney } from "./amounts.js";

export function statementPage({ id }) {
  const path = `/players/${id}/statement`;
  const statement = load(() => get(path, period()));
  const line = ({ text, dated, amount, balance, table_id }) =>
    item({
      title: text,
      detail: day(dated),
      after: h(
        "span.figure",
        h("b", score(amount, signedMoney(amount))),
        h("span.hint.score", signedMoney(balance)),
      ),
      href: table_id && `#/tables/${table_id}/settle`,
    });
  const view = ({ player, lines, balance, brought_forward }) =>
    h(
      ".narrow.stack",
      h(".page-head", h("h2", position(player, balance))),
      periodChoice(),
      panel(
        t("Statement"),
        lines.length ? h(".actions", list(lines.map(line).reverse())) : empty(t("Nothing for money yet.")),
        brought_forward !== 0 &&
          h(
            "p.hint",
            t("{before} was brought forward, and this period comes to {since}.", {
              before: signedMoney(brought_forward),
              since: signedMoney(balance - brought_forward),
            }),
          ),
        h(".row", sheetButtons(t("Statement"), path, { ...period(), plain: true })),
      ),
    );
  return () => loaded(statement, view);
}
