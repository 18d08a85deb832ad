import { may } from "../../data/session.js";
import { panelFor } from "../../games/index.js";
import { disclosure, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { verdict } from "../leading.js";
import { empty, panel, panelWith } from "../parts.js";
import { ending, isWon } from "./ending.js";
import { runningTotals, scoreSheet, working } from "./scores.js";

const LATEST = 5;

function thisHand(sitting) {
  const { isFull, isShut } = sitting.place() ?? {};
  if (isShut || (isFull && !sitting.mayChange())) return null;
  const form = panelFor(sitting.context);
  const isExtra = isFull && !sitting.ahead().view && !sitting.context.pending.length;
  return h("section.panel", { "aria-label": t("This hand") }, isExtra ? disclosure(t("Record an extra hand"), form) : form);
}

export function playPage(sitting, signal) {
  const won = ending(sitting, signal);
  return () => {
    const { table, hands, path } = sitting;
    const last = hands.findLast((hand) => hand.status === "scored");
    const { winner, target } = table.standing;
    const outcome = winner ? t("{winner} has reached {target} and wins", { winner, target: number(target) }) : table.closed && !isWon(sitting) && verdict(table);
    return h(
      ".columns.play",
      h(
        ".stack",
        outcome && notice("good", h("b", `${outcome}.`)),
        isWon(sitting) ? won() : table.closed
          ? panel(
              t("This table is closed"),
              empty(
                t("Hands can still be disputed and corrected."),
                h(
                  ".row",
                  link(t("Settle up"), `#${path}/settle`, { kind: "primary" }),
                  may("recorder") && !table.tournament && link(t("Play again"), `#/new/${table.id}`),
                ),
              ),
            )
          : thisHand(sitting),
        table.closed ? sitting.agreeing.ofTotals() : last && sitting.agreeing.ofHand(last),
      ),
      h(
        ".stack",
        panelWith(
          t("Score sheet"),
          hands.length > LATEST && link(t("All hands"), `#${path}/scores`, { kind: "quiet small" }),
          scoreSheet(sitting, LATEST),
        ),
        last?.working.length > 0 && panel(t("How hand {number} was scored", last), working(last.working)),
        runningTotals(sitting),
      ),
    );
  };
}
