// Stepping through an audited hand.

import { withSigns } from "../../cards/written.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { patchChildren } from "../../lib/patch.js";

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
      h(".stepper", step("back", `Previous ${noun}`, at - 1), h("h3", { role: "status" }, title), step("forward", `Next ${noun}`, at + 1));
    patchChildren(root, [...h("div", view({ at, go, controls })).childNodes]);
  }
  go(start);
  return root;
}

export function story({ story: lines }) {
  if (!lines.length) return h("p.muted", "Only the scores were recorded.");
  return stepper(lines.length, 0, ({ at, controls }) => [
    controls("step", `Step ${at + 1} of ${lines.length}`),
    h(".felt.story-line", { role: "status" }, withSigns(lines[at])),
  ]);
}
