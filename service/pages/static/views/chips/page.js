// Buy-ins and counts on one screen.

import { button, disclosure, link, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, score, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { item, list, panel } from "../parts.js";
import { playPage } from "../table/play.js";
import { enter } from "../table/table-actions.js";
import { buyIn, cashOut, countUp, everybodyBuysIn, recorded, spokenGap } from "./forms.js";
import { awaitsCount, night, worth } from "./night.js";

/** @typedef {import("./night.js").Sitting} Sitting */

/**
 * Where a table opens. At a tally of chips, such as a night of poker, few write down each hand.
 * @type {(sitting: Sitting, item: unknown, signal: AbortSignal) => () => unknown}
 */
export function firstPage(sitting, _, signal) {
  const [chips, play] = [chipsPage(sitting), playPage(sitting, signal)];
  return () => {
    const { game, unit, hands, closed } = sitting.table;
    if (game !== "tally" || unit !== "chips") return play();
    return [chips(), hands || closed ? play() : disclosure(t("Score hand by hand"), play())];
  };
}

/** @type {(sitting: Sitting) => () => unknown} */
export const chipsPage = (sitting) => () => {
  const { table, path } = sitting;
  const { stacks, gap } = night(sitting);
  const inPlay = sitting.mayChange() && !table.closed;
  const bought = sum(stacks.map((one) => one.bought));
  const isCounted = bought > 0 && !stacks.some(awaitsCount);
  /** @type {(label: string, ask: (sitting: Sitting) => Promise<unknown[] | null>, isNext: boolean) => unknown} */
  const step = (label, ask, isNext) =>
    button(label, () => recorded(sitting, ask(sitting)), { kind: isNext ? "primary" : "small" });
  return h(
    ".narrow.chip-box",
    panel(
      t("Buy-ins and counts"),
      inPlay && !bought && step(t("Everybody buys in"), everybodyBuysIn, true),
      list(stacks.map((one) => row(sitting, one))),
      bought > 0 && h("p.hint", t("{amount} bought in all.", { amount: worth(sitting, bought) })),
      isCounted &&
        !table.closed &&
        notice(gap ? "warn" : "good", gap ? spokenGap(sitting, gap) : t("The counts add up.")),
      sitting.mayChange() && bought > 0 && !isCounted && !table.closed && step(t("Count up"), countUp, true),
      inPlay &&
        isCounted &&
        !table.hand &&
        button(t("Close the table"), () => enter(sitting, "close"), { kind: "primary" }),
      h(
        ".row",
        sitting.mayChange() && isCounted && step(t("Count again"), countUp, false),
        inPlay && bought > 0 && !isCounted && step(t("Several buy in"), everybodyBuysIn, false),
        inPlay && button(t("Somebody joins"), () => enter(sitting, "join"), { kind: "small" }),
        isCounted && !table.closed && link(t("Settle up"), `#${path}/settle`, { kind: "small" }),
      ),
    ),
  );
};

/** @type {(sitting: Sitting, one: import("./night.js").Stack) => unknown} */
function row(sitting, { player, bought, stack, result, counted }) {
  const isCounted = counted !== null;
  const mayAct = sitting.mayChange() && (isCounted || !sitting.table.closed);
  /** @type {(label: string, ask: () => Promise<unknown[] | null>) => unknown} */
  const control = (label, ask) =>
    button(label, () => recorded(sitting, ask()), {
      kind: "small",
      "aria-label": t("{label}: {value}", { label, value: player }),
    });
  const state = isCounted
    ? t("counted {chips}", { chips: number(counted) })
    : stack !== bought && t("has {chips}", { chips: number(stack) });
  return item({
    title: [player, isCounted && [" ", h("b", score(result))]],
    detail: [bought ? t("In for {chips}", { chips: number(bought) }) : t("No chips yet"), state]
      .filter(Boolean)
      .join(", "),
    after: mayAct && [
      control(bought ? t("Rebuy") : t("Buy in"), () => buyIn(sitting, player)),
      bought > 0 && control(isCounted ? t("Recount") : t("Cash out"), () => cashOut(sitting, player)),
    ],
  });
}
