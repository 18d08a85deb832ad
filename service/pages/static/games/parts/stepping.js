// Stepping through an audited hand.

import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

const places = new WeakMap();

/** The reader's place among `count` steps, and the buttons that move it. */
export function stepper(audit, count, start = 0) {
  const at = places.get(audit) ?? start;
  const go = (place) => places.set(audit, Math.max(0, Math.min(count - 1, place)));
  // Not `disabled`, which would drop the keyboard's place at either end.
  const step = (icon, label, by) => iconButton(icon, label, () => go(at + by), { "aria-disabled": at + by < 0 || at + by >= count });
  const controls = (noun, title) =>
    h(".stepper", step("back", `Previous ${noun}`, -1), h("h3", { role: "status" }, title), step("forward", `Next ${noun}`, 1));
  return { at, go, controls };
}

export function story(audit) {
  const lines = audit.story;
  if (!lines.length) return h("p.muted", "Only the scores were recorded.");
  const { at, controls } = stepper(audit, lines.length);
  return h(
    ".stack.tight",
    controls("step", `Step ${at + 1} of ${lines.length}`),
    h(".felt.story-line", { role: "status" }, lines[at]),
  );
}
