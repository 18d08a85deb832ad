// The table itself: seats, chips, house rules, closing and exports.

import { download } from "../../data/api.js";
import { may } from "../../data/session.js";
import { badge, button, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { receiptPanel } from "../checking/receipts.js";
import { withdrawTable } from "../club/withdrawing.js";
import { canBeWon, moneyOf, rateField, rateOf, stakeField } from "../fields.js";
import { languageSwitch } from "../language-switch.js";
import { columns, grid, item, list, panel, sheetButtons } from "../parts.js";
import { differences, ruleText, rulesForm, same } from "../rules-form.js";
import { seating } from "../seating.js";
import { correct } from "./correcting.js";
import { spokenMoney, spokenRate } from "./rates.js";
import { enter } from "./table-actions.js";

export const managePage = (sitting) => () => {
  const { table } = sitting;
  const inPlay = sitting.mayChange() && !table.closed;
  const control = (label, type) => inPlay && button(label, () => enter(sitting, type), { kind: "small" });
  return columns(
    [
      receiptPanel(table),
      panel(
        t("Seats"),
        h(
          "ol.seats",
          table.seats.map(({ name }) => h("li", h("span.clip", name))),
        ),
        inPlay && h(".row", control(t("Somebody joins"), "join"), control(t("Somebody leaves"), "leave")),
      ),
      table.unit === "chips" &&
        panel(
          t("Chips"),
          stacks(table),
          h(
            ".row",
            control(t("Buy in"), "buy_in"),
            control(t("Cash out"), "cash_out"),
            link(t("Buy-ins and counts"), `#${sitting.path}/chips`, { kind: "small" }),
          ),
        ),
      panel(t("The sitting"), errands(sitting, inPlay)),
    ],
    [rules(sitting), exports(sitting), panel(t("Language"), languageSwitch())],
  );
};

function stacks(table) {
  const rows = Object.entries(table.stacks).map(([name, { bought, cashed, stack }]) => [
    name,
    number(bought),
    number(cashed),
    h("b", number(stack)),
  ]);
  return rows.length
    ? grid(t("Stacks"), [t("Player"), t("Bought"), t("Cashed"), t("Stack")], rows)
    : h("p.hint", t("Nobody has bought in. The totals are kept all the same."));
}

function errands(sitting, inPlay) {
  const { table, path } = sitting;
  const errand = (picture, title, detail, how) => item({ before: icon(picture), title, detail, ...how });
  const entering = (type) => ({ onclick: () => enter(sitting, type) });
  return list([
    errand("clock", t("Every entry"), sitting.mayChange() && t("Correct a buy-in, a seat or an adjustment."), {
      href: `#${path}/actions`,
    }),
    sitting.mayChange() &&
      errand("edit", t("Adjust the totals"), t("A penalty, or anything outside the rules."), entering("adjust")),
    inPlay &&
      (table.hand
        ? errand("lock", t("Close the table"), t("Finish or throw in hand {number} first.", table.hand))
        : errand("lock", t("Close the table"), t("End play, and get a receipt."), entering("close"))),
    may("recorder") &&
      !table.tournament &&
      errand("cards", t("Play again"), sitting.context.game.own ? t("A new table with the same people and rate, by the game as it is now defined.") : t("A new table with the same people, rules and rate."), {
        href: `#/new/${table.id}`,
      }),
    may(table.hands || table.tournament ? "owner" : "recorder") &&
      sitting.mayChange() &&
      errand("undo", t("Withdraw the table"), t("For a table that was opened by mistake."), {
        onclick: () => withdrawTable(sitting),
      }),
  ]);
}

function rules(sitting) {
  const { table, path, context } = sitting;
  const rule = (title, text, isOwn) =>
    h("div", h("dt", title, isOwn && [" ", badge(t("Our own"), "warn")]), h("dd", text));
  return panel(
    t("House rules"),
    h(
      "dl.facts",
      rule(
        t("Rate"),
        Number(table.rate) ? spokenRate(table.rate, table.unit) : table.stake ? t("Only the game is for money") : t("Not for money"),
      ),
      table.stake && rule(t("For the game"), t("{amount} from each loser", { amount: spokenMoney(table.stake) })),
      Object.entries(context.game.options).map(([name, schema]) =>
        rule(schema.title, ruleText(table.rules[name], schema), !same(table.rules[name], schema.default)),
      ),
    ),
    h(
      ".row",
      sitting.mayChange() && button(t("Correct the set-up"), () => correctOpening(sitting), { kind: "small" }),
      link(t("What if?"), `#${path}/what-if`, { kind: "small" }),
    ),
  );
}

async function correctOpening(sitting) {
  const { table, context } = sitting;
  const form = { ...moneyOf(table), rules: structuredClone(table.rules) };
  const players = [];
  const seats = seating(players);
  const opening = await formSheet(t("Correct the set-up"), {
    fields: () => [
      h("p.hint", t("For a table that was opened wrongly. New rules or seats have every hand scored again.")),
      rateField(form),
      (canBeWon(context.game, form.rules) || table.stake) && stakeField(form),
      rulesForm(context.game, form.rules),
      h(
        ".stack.tight",
        h("span.label", t("Who sat down")),
        seats.view(),
        h("span.hint", t("In order of play. Choose nobody to leave the seats alone.")),
      ),
    ],
    label: t("Continue"),
    async submit() {
      await seats.ready();
      return {
        type: "open",
        ...Object.fromEntries(Object.entries(moneyOf(table)).flatMap(([name, was]) => ((rateOf(form, name) ?? null) === was ? [] : [[name, rateOf(form, name) ?? "0"]]))),
        rules: differences(form.rules, table.rules),
        ...(players.length && { players }),
      };
    },
  });
  if (opening) await correct(sitting, [{ action: 0, with: [opening] }]);
}

function exports({ path }) {
  const json = (title, detail, name) =>
    item({
      title,
      detail,
      after: button("JSON", () => download(`${path}/${name}`, `${title}.json`), {
        kind: "small",
        "aria-label": t("{name} as {format}", { name: title, format: "JSON" }),
      }),
    });
  return panel(
    t("Exports"),
    list([
      item({ title: t("Score sheet"), after: sheetButtons(t("Score sheet"), `${path}/exports/score-sheet`, { plain: true }) }),
      item({
        title: t("Ledger"),
        detail: t("Every transfer."),
        after: sheetButtons(t("Ledger"), `${path}/exports/ledger`, { plain: true }),
      }),
      json(t("Record of play"), t("To replay or import."), "record"),
      json(t("Sealed history"), t("To check that nothing was altered."), "log"),
    ]),
  );
}
