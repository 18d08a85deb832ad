// The evening scored again under other house rules. It changes nothing.

import { withSigns } from "../../cards/written.js";
import { post } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { score, signed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { columns, empty, grid, item, list, loaded, panel } from "../parts.js";
import { presets } from "../presets.js";
import { rulesForm } from "../rules-form.js";

export function whatIfPage({ table, path, context }) {
  const rules = structuredClone(table.rules);
  const saved = presets();
  let answer = null;
  function onsubmit() {
    answer = load((onProgress) => finished(post(`${path}/what-if`, { rules }), onProgress));
    document.querySelector(".what-if").scrollIntoView({ block: "nearest" });
  }
  const outcome = () =>
    answer
      ? loaded(answer, (result) => compared(result, path))
      : empty(t("Change a rule to see who would have gained. Nothing is saved."));
  return () =>
    columns(
      panel(
        t("What if the rules were different?"),
        h(
          "form.stack",
          { onsubmit },
          saved.picker(context.game, rules),
          rulesForm(context.game, rules),
          button(t("Score it again"), null, { type: "submit", kind: "primary wide" }),
        ),
      ),
      h(".what-if", { "aria-live": "polite" }, panel(t("The difference"), outcome())),
    );
}

function compared(result, path) {
  const handItem = (hand, detail) => item({ title: t("Hand {number}", { number: hand }), detail, href: `#${path}/hands/${hand}` });
  const moves = (differences) =>
    Object.entries(differences)
      .flatMap(([name, by]) => (by ? `${name} ${signed(by)}` : []))
      .join(", ");
  const row = ([name, one]) => [name, score(one.actual), score(one.what_if), h("b", score(one.difference))];
  return [
    grid(t("Totals"), [t("Player"), t("As played"), t("What if"), t("Difference")], Object.entries(result.players).map(row)),
    h("p.hint", tn("Over {count} hand.", "Over {count} hands.", result.hands)),
    result.moved_most.length > 0 &&
      disclosure(
        t("The hands that moved most"),
        list(result.moved_most.map(({ hand, differences }) => handItem(hand, moves(differences)))),
      ),
    result.not_allowed_count > 0 &&
      disclosure(
        tn("{count} hand left out", "{count} hands left out", result.not_allowed_count),
        list(result.not_allowed.map(({ hand, detail }) => handItem(hand, withSigns(detail)))),
      ),
  ];
}
