// Closing a table: who has not been counted, and what becomes of a gap in the counts.

import { loadFor } from "../../data/loading.js";
import { button, choice, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { addsUp, amountsField, bound, given } from "../fields.js";
import { own } from "../parts.js";
import { inMoney } from "../table/effect.js";
import { countUp, recorded, spokenGap } from "./forms.js";
import { awaitsCount, night, worth } from "./night.js";

/** @typedef {import("./night.js").Sitting} Sitting */

const TAKERS = [
  { value: "shared", label: t("Everybody") },
  { value: "house", label: t("The house") },
  { value: "named", label: t("Named players") },
];

/** @type {(sitting: Sitting) => Promise<unknown[] | null>} */
export function closing(sitting) {
  const form = { taker: "shared" };
  const amounts = new Map();
  const gap = () => night(sitting).gap;
  const uncounted = () => night(sitting).stacks.filter(awaitsCount);
  const isAssigned = () => form.taker !== "named" || addsUp(amounts, Math.abs(gap()));
  const action = () => ({
    type: "close",
    ...(gap() && { gap: form.taker === "named" ? given(amounts) : form.taker }),
  });
  const preview = loadFor(
    () => JSON.stringify([action(), sitting.table.version]),
    async () => isAssigned() && sitting.preview(action()),
  );

  function effect() {
    const after = preview().value?.balances;
    const isShort = gap() > 0;
    /** @type {[string, number][]} */
    const changes = night(sitting).stacks.map(({ player, result }) => [
      player,
      (own(after, player) ?? result) - result,
    ]);
    /** @type {(change: [string, number]) => string} */
    const told = ([name, chips]) =>
      chips > 0
        ? t("{name} gets {amount}.", { name, amount: worth(sitting, chips) })
        : t("{name} pays {amount}.", { name, amount: worth(sitting, -chips) });
    if (form.taker === "house") changes.push([t("The house"), gap()]);
    return [
      notice(
        "warn",
        spokenGap(sitting, gap()),
        " ",
        isShort
          ? t("That much was paid in, and nobody claims it.")
          : t("That much is claimed, and nobody paid it in."),
      ),
      choice({
        label: isShort ? t("Who gets the unclaimed money") : t("Who covers the surplus"),
        kind: "segmented",
        options: TAKERS,
        ...bound(form, "taker"),
      }),
      form.taker === "named" && amountsField(Object.keys(sitting.table.balances), amounts, Math.abs(gap())),
      h(
        "div",
        { role: "status" },
        changes.filter(([, chips]) => chips).map((change) => h("p", told(change))),
      ),
    ];
  }

  function reminder() {
    const names = listed(
      uncounted().map(({ player, stack }) =>
        t("{player} ({chips} by the record)", { player, chips: number(stack) }),
      ),
    );
    const advice = gap()
      ? t("Count them before closing, with 0 for anybody who went bust.")
      : t("The record will stand for them.");
    return notice(
      "warn",
      `${t("Not counted yet: {names}.", { names })} ${advice}`,
      h(
        "div",
        button(t("Count up"), () => recorded(sitting, countUp(sitting)), { kind: "small" }),
      ),
    );
  }

  /** A game with no target is won as its table closes. */
  function stake() {
    const foreseen = preview().value;
    const moved = foreseen && foreseen.winners.length > sitting.table.winners.length && inMoney(foreseen);
    return moved && [h("p", t("Closing ends the game, so the stake for it is due.")), moved];
  }

  return formSheet(t("Close the table"), {
    fields: () => [
      h("p", t("Closing ends play and gives a receipt. Hands can still be disputed and corrected.")),
      sitting.table.accounts.pot > 0 &&
        h("p", t("The pot of {chips} is shared out.", { chips: number(sitting.table.accounts.pot) })),
      uncounted().length > 0 ? reminder() : gap() !== 0 && effect(),
      stake(),
    ],
    label: t("Close the table"),
    ready: () => !gap() || (uncounted().length === 0 && isAssigned()),
    submit: () => [action()],
  });
}
