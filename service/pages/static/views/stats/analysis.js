// Luck against skill in one hand, which the workers take a moment to work out.

import { withSigns } from "../../cards/written.js";
import { get } from "../../data/api.js";
import { loadFor, pause } from "../../data/loading.js";
import { disclosure } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { loaded, panel } from "../parts.js";
import { luckAndSkill } from "./topics.js";

export function handAnalysis(path, version, signal) {
  const analysis = loadFor(version, async () => {
    for (;;) {
      const answer = await get(`${path}/analysis`);
      if (answer.status !== "pending" || signal.aborted) return answer;
      await pause(1000);
    }
  });
  const view = ({ status, summary, facts, remarks }) => {
    if (status !== "ready") return h("p.muted", t("This hand could not be analysed."));
    const luck = facts.filter(({ topic }) => topic === "luck");
    return [
      h("p", withSigns(summary)),
      luck.length > 0 && luckAndSkill(luck),
      remarks.length > 0 &&
        disclosure(
          t("One by one"),
          h(
            "ol.story",
            remarks.map(({ text }) => h("li", withSigns(text))),
          ),
        ),
    ];
  };
  // Most games have none, so nothing is shown until there is something to show.
  return () =>
    ["ready", "failed"].includes(analysis().value?.status) &&
    panel(t("Luck against skill"), loaded(analysis(), view));
}
