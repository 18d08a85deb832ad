// Stepping through an audited hand.

import { withSigns } from "../../cards/written.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { patchChildren } from "../../lib/patch.js";

const MOVES = { step: [t("Previous step"), t("Next step")], trick: [t("Previous trick"), t("Next trick")] };

/**
 * An element that looks after itself, showing `view({ at, go, controls })` for one of `count` steps.
 * `controls(noun, title)` gives the buttons that move between them.
 */
export function stepper(count, start, view) {
  const root = h(".exhibit.stack.tight");
  function go(at) {
    // Not `disabled`, which would drop the keyboard's place at either end.
    const step = (icon, label, to) => {
      const beyond = to < 0 || to >= count;
      return iconButton(icon, label, () => beyond || go(to), { "aria-disabled": beyond });
    };
    const controls = (noun, title) =>
      h(".stepper", step("back", MOVES[noun][0], at - 1), h("h3", { role: "status" }, title), step("forward", MOVES[noun][1], at + 1));
    patchChildren(root, [...h("div", view({ at, go, controls })).childNodes]);
  }
  go(start);
  return root;
}

export function story({ story: lines }) {
  if (!lines.length) return h("p.muted", t("Only the scores were recorded."));
  return stepper(lines.length, 0, ({ at, controls }) => [
    controls("step", t("Step {number} of {count}", { number: at + 1, count: lines.length })),
    h(".felt.story-line", { role: "status" }, withSigns(lines[at])),
  ]);
}
