// A game that has been won: by whom, for how much, and the rematch.

import { get, post } from "../../data/api.js";
import { ANYTHING, onChange } from "../../data/feed.js";
import { loadFor } from "../../data/loading.js";
import { may } from "../../data/session.js";
import { button, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, money } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { accountName } from "../fields.js";
import { settlementOf } from "../money/paying.js";
import { go } from "../parts.js";
import { rulesForm } from "../rules-form.js";
import { correct } from "./correcting.js";
import { enter } from "./table-actions.js";

/** @typedef {any} Sitting As `atTable` makes it. */

/**
 * However often it is asked for, and from however many phones, a table has one rematch.
 * @type {(sitting: Sitting) => Promise<{ id: string }>}
 */
export const rematch = (sitting) => post(`${sitting.path}/rematch`);

/** @type {(sitting: Sitting, signal: AbortSignal) => () => unknown} */
export function ending(sitting, signal) {
  const version = () => sitting.table.version;
  const next = loadFor(version, () => get(`${sitting.path}/rematch`));
  const settlement = loadFor(version, () => settlementOf(sitting.path));
  onChange(ANYTHING, () => isWon(sitting) && Promise.all([next().reload(), settlement().reload()]), signal);

  return () => {
    const { table, path } = sitting;
    // At a tournament the next game is the next round's.
    const isOurs = !table.tournament;
    const [id, inPlay] = [next().value?.id, sitting.mayChange() && !table.closed];
    const start = async () => go(`/tables/${(await rematch(sitting)).id}`);
    const names = listed(table.winners);
    return h(
      "section.panel.stack.ending",
      { "aria-label": t("The game is won") },
      h("h2", tn("{names} wins", "{names} win", table.winners.length, { names })),
      table.rate && debts(settlement().value, table.version),
      id
        ? link(t("Go to the rematch"), `#/tables/${id}`, { kind: "primary wide" })
        : isOurs && may("recorder") && button(t("Rematch"), start, { kind: "primary wide" }),
      h(
        ".row",
        link(t("Settle up"), `#${path}/settle`, { kind: "small" }),
        inPlay && button(t("Close the table"), () => enter(sitting, "close"), { kind: "small" }),
        inPlay &&
          isOurs &&
          "target" in table.rules &&
          button(t("Play on"), () => playOn(sitting), { kind: "small" }),
      ),
    );
  };
}

/**
 * Not while the outbox holds what may change that, such as an undo.
 * @type {(sitting: Sitting) => boolean}
 */
export const isWon = ({ table, context }) => table.winners?.length > 0 && !context.pending.length;

/** @param {Sitting} sitting */
async function playOn(sitting) {
  const { target } = sitting.table.rules;
  const rules = { target };
  const isChosen = await formSheet(t("Play on to a higher target"), {
    fields: () => rulesForm(sitting.context.game, rules, (/** @type {string} */ name) => name === "target"),
    ready: () => rules.target !== target,
    submit: () => true,
    label: t("Continue"),
  });
  if (isChosen)
    await correct(sitting, [{ action: 0, with: [{ type: "open", rules }] }], t("Change the target"));
}

/** @type {(settled: any, version: number) => unknown} */
function debts(settled, version) {
  if (settled?.version !== version) return null;
  const line = (/** @type {{ from: string, to: string, amount: number }} */ due) =>
    h(
      "li",
      t("{payer} pays {payee} {amount}.", {
        payer: accountName(due.from),
        payee: accountName(due.to),
        amount: money(due.amount, settled),
      }),
    );
  return h("ul.debts", settled.transfers.map(line));
}
