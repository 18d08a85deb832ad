// The evening scored again under other house rules. It changes nothing.

import { post } from "../../data/api.js";
import { finished, load } from "../../data/loading.js";
import { button, disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { plural, score, signed } from "../../lib/format.js";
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
      : empty("Change a rule to see who would have gained. Nothing is saved.");
  return () =>
    columns(
      panel(
        "What if the rules were different?",
        h(
          "form.stack",
          { onsubmit },
          saved.picker(context.game, rules),
          rulesForm(context.game, rules),
          button("Score it again", null, { type: "submit", kind: "primary wide" }),
        ),
      ),
      h(".what-if", { "aria-live": "polite" }, panel("The difference", outcome())),
    );
}

function compared(result, path) {
  const handItem = (hand, detail) => item({ title: `Hand ${hand}`, detail, href: `#${path}/hands/${hand}` });
  const moves = (differences) =>
    Object.entries(differences)
      .flatMap(([name, by]) => (by ? `${name} ${signed(by)}` : []))
      .join(", ");
  const row = ([name, one]) => [name, score(one.actual), score(one.what_if), h("b", score(one.difference))];
  return [
    grid("Totals", ["Player", "As played", "What if", "Change"], Object.entries(result.players).map(row)),
    h("p.hint", `Over ${plural(result.hands, "hand")}.`),
    result.moved_most.length > 0 &&
      disclosure(
        "The hands that moved most",
        list(result.moved_most.map(({ hand, differences }) => handItem(hand, moves(differences)))),
      ),
    result.not_allowed_count > 0 &&
      disclosure(
        `${plural(result.not_allowed_count, "hand")} left out`,
        list(result.not_allowed.map(({ hand, detail }) => handItem(hand, detail))),
      ),
  ];
}
