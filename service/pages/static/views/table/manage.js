// The table itself: seats, chips, house rules, closing and exports.

import { download } from "../../data/api.js";
import { may, session } from "../../data/session.js";
import { badge, button, link } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { formSheet } from "../../lib/sheet.js";
import { receiptPanel } from "../checking/receipts.js";
import { withdrawTable } from "../club/withdrawing.js";
import { canBeWon, moneyOf, rateField, rateOf, stakeField } from "../fields.js";
import { columns, grid, item, list, panel, sheetButtons } from "../parts.js";
import { differences, ruleText, rulesForm, same } from "../rules-form.js";
import { seating } from "../seating.js";
import { correct } from "./correcting.js";
import { enter } from "./table-actions.js";

export const managePage = (sitting) => () => {
  const { table } = sitting;
  const inPlay = may("recorder") && !table.closed && !table.withdrawn;
  const control = (label, type) => inPlay && button(label, () => enter(sitting, type), { kind: "small" });
  return columns(
    [
      receiptPanel(table),
      panel(
        "Seats",
        h(
          "ol.seats",
          table.seats.map(({ name }) => h("li", h("span.clip", name))),
        ),
        inPlay && h(".row", control("Somebody joins", "join"), control("Somebody leaves", "leave")),
      ),
      table.unit === "chips" &&
        panel(
          "Chips",
          stacks(table),
          h(
            ".row",
            control("Buy in", "buy_in"),
            control("Cash out", "cash_out"),
            link("Buy-ins and counts", `#${sitting.path}/chips`, { kind: "small" }),
          ),
        ),
      panel("The sitting", errands(sitting, inPlay)),
    ],
    [rules(sitting), exports(sitting)],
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
    ? grid("Stacks", ["Player", "Bought", "Cashed", "Stack"], rows)
    : h("p.hint", "Nobody has bought in. The totals are kept all the same.");
}

function errands(sitting, inPlay) {
  const { table, path } = sitting;
  const errand = (picture, title, detail, how) => item({ before: icon(picture), title, detail, ...how });
  const entering = (type) => ({ onclick: () => enter(sitting, type) });
  return list([
    errand("clock", "Every action", may("recorder") && "Correct a buy-in, a seat or an adjustment.", {
      href: `#${path}/actions`,
    }),
    may("recorder") &&
      errand("edit", "Adjust the totals", "A penalty, or anything outside the rules.", entering("adjust")),
    inPlay &&
      (table.hand
        ? errand("lock", "Close the table", `Finish or throw in hand ${table.hand.number} first.`)
        : errand("lock", "Close the table", "End play, and get a receipt.", entering("close"))),
    may("recorder") &&
      !table.tournament &&
      errand("cards", "Play again", "A new table with the same people, rules and rate.", {
        href: `#/new/${table.id}`,
      }),
    may(table.hands || table.tournament ? "owner" : "recorder") &&
      !table.withdrawn &&
      errand("undo", "Withdraw the table", "For one that was opened by mistake.", {
        onclick: () => withdrawTable(sitting),
      }),
  ]);
}

function rules(sitting) {
  const { table, path, context } = sitting;
  const rule = (title, text, isOwn) =>
    h("div", h("dt", title, isOwn && [" ", badge("Own", "warn")]), h("dd", text));
  return panel(
    "House rules",
    h(
      "dl.facts",
      rule(
        "Rate",
        Number(table.rate) ? `${table.rate} ${session.club.currency} a ${table.unit.slice(0, -1)}` : table.stake ? "None" : "Not for money",
      ),
      table.stake && rule("For the game", `${table.stake} ${session.club.currency} from each loser`),
      Object.entries(context.game.options).map(([name, schema]) =>
        rule(schema.title, ruleText(table.rules[name], schema), !same(table.rules[name], schema.default)),
      ),
    ),
    h(
      ".row",
      may("recorder") && button("Correct the opening", () => correctOpening(sitting), { kind: "small" }),
      link("What if?", `#${path}/what-if`, { kind: "small" }),
    ),
  );
}

async function correctOpening(sitting) {
  const { table, context } = sitting;
  const form = { ...moneyOf(table), rules: structuredClone(table.rules) };
  const players = [];
  const seats = seating(players);
  const opening = await formSheet("Correct the opening", {
    fields: () => [
      h("p.hint", "For a table that was opened wrongly. New rules or seats have every hand scored again."),
      rateField(form),
      (canBeWon(context.game, form.rules) || table.stake) && stakeField(form),
      rulesForm(context.game, form.rules),
      h(
        ".stack.tight",
        h("span.label", "Who sat down"),
        seats.view(),
        h("span.hint", "In order of play. Choose nobody to leave the seats alone."),
      ),
    ],
    label: "Continue",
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

function exports({ id, path }) {
  const json = (name) =>
    button("JSON", () => download(`${path}/${name}`, `${id}.${name}.json`), {
      kind: "small",
      "aria-label": `The ${name} as JSON`,
    });
  return panel(
    "Export",
    list([
      item({ title: "Score sheet", after: sheetButtons("Score sheet", `${path}/exports/score-sheet`) }),
      item({
        title: "Ledger",
        detail: "Every transfer.",
        after: sheetButtons("Ledger", `${path}/exports/ledger`),
      }),
      item({ title: "Record", detail: "To replay or import.", after: json("record") }),
      item({ title: "Log", detail: "With its hashes, to verify.", after: json("log") }),
    ]),
  );
}
