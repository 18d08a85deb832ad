import { may } from "../../data/session.js";
import { panelFor } from "../../games/index.js";
import { link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { verdict } from "../leading.js";
import { empty, panel, panelWith } from "../parts.js";
import { ending, isWon } from "./ending.js";
import { runningTotals, scoreSheet, working } from "./scores.js";

const LATEST = 5;

export function playPage(sitting, signal) {
  const won = ending(sitting, signal);
  return () => {
    const { table, hands, path } = sitting;
    const last = hands.findLast((hand) => hand.status === "scored");
    const { winner, target } = table.standing;
    const outcome = winner ? `${winner} has reached ${target} and wins` : table.closed && !isWon(sitting) && verdict(table);
    return h(
      ".columns.play",
      h(
        ".stack",
        outcome && notice("good", h("b", `${outcome}.`)),
        isWon(sitting) ? won() : table.closed
          ? panel(
              "This table is closed",
              empty(
                "Hands can still be disputed and corrected.",
                h(
                  ".row",
                  link("Settle up", `#${path}/settle`, { kind: "primary" }),
                  may("recorder") && !table.tournament && link("Play again", `#/new/${table.id}`),
                ),
              ),
            )
          : h("section.panel", { "aria-label": "This hand" }, panelFor(sitting.context)),
        table.closed ? sitting.agreeing.ofTotals() : last && sitting.agreeing.ofHand(last),
      ),
      h(
        ".stack",
        panelWith(
          "Score sheet",
          hands.length > LATEST && link("All hands", `#${path}/scores`, { kind: "quiet small" }),
          scoreSheet(sitting, LATEST),
        ),
        last?.working.length > 0 && panel(`How hand ${last.number} was scored`, working(last.working)),
        runningTotals(sitting),
      ),
    );
  };
}
