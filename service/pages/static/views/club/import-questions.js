// What a sheet leaves open. The server asks one thing at a time, and names the option that answers it.

import { button, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, plural, score, signed, words } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { bound } from "../fields.js";
import { grid, own } from "../parts.js";
import { ruleText } from "../rules-form.js";

const MOST_PLAYERS_SHOWN = 32;

const ROLES = {
  score: "A player's scores",
  ignore: "Nothing to import",
  house: "The house's share",
  date: "The date",
  hand: "The hand's number",
  player: "The player's name",
  net: "The player's score or net result",
  player_id: "The player's id",
  start: "When they sat down",
  end: "When they left",
  buy_in: "The buy-in",
  rebuy: "The amount of rebuys",
  rebuy_count: "How many rebuys",
  cash_out: "The cash-out",
  stack: "Chips still on the table",
  escrow: "Chips held back",
  players: "Who played the hand",
  seat: "One of those who played",
  declarer: "The taker",
  partner: "The taker's partner",
  contract: "The contract",
  points: "The attack's card points",
  defence_points: "The defence's card points",
  oudlers: "The oudlers",
  petit_au_bout: "The petit au bout",
  handful: "A handful",
  slam: "A slam",
  slam_announced: "Whether a slam was announced",
  misere: "A misère",
};

const among = (answers) => (value) => answers[value];
const pairs = (said) => (value) => listed(Object.entries(value).map(([name, meant]) => said(name, meant)));

// Each answer in words that also stand alone, as they must among the answers so far.
const ANSWERS = {
  rows: among({ hands: "Single hands", running: "Running totals" }),
  each_date: among({ restarts: "Totals start again", continues: "Totals continue" }),
  last_row: among({ totals: "It is the totals", hand: "It is a hand" }),
  shape: among({ scores: "The sheet's scores", tarot: "Scores by the rules" }),
  date_order: among({ dmy: "Day first", mdy: "Month first" }),
  decimal_mark: among({ ".": "A decimal point", ",": "A decimal comma" }),
  zero_sum: among({ true: "Scores sum to zero", false: "Scores need not sum to zero" }),
  low_wins: among({ true: "The lowest wins", false: "The highest wins" }),
  check_totals: () => "Go by the rows",
  gap: among({ shared: "The players share it", house: "The house bears it" }),
  petit_yes: among({ attack: "The attack's petit", defence: "The defence's petit" }),
  changed: among({ skip: "Skip what has changed", add: "Add it as well" }),
  amend: among({ true: "Change the earlier tables", false: "Leave the earlier tables" }),
  scale: (times) => `Multiply by ${times}`,
  decimals: (count) => (count ? `Round to ${plural(count, "decimal")}` : "Round to whole numbers"),
  misere_points: (points) => `${points} for a misère`,
  worksheet: (title) => title,
  header_line: (line) => `Begin at line ${line}`,
  year: (year) => `In ${year}`,
  players: listed,
  columns: pairs((heading, role) => `${heading}: ${ROLES[role].toLowerCase()}`),
  aliases: pairs((name, player) => (name === player ? `${name} is somebody else` : `${name} is ${player}`)),
  rules: (rules) => spelt(rules) || "The standard rules",
};

export const spoken = (option, value) => (ANSWERS[option] ?? spelt)(value);

const spelt = (value) =>
  value?.constructor === Object
    ? Object.entries(value)
        .map(([name, one]) => `${words(name)}: ${spelt(one)}`)
        .join(", ")
    : ruleText(value);

/** A view for the problem's question. `answer(option, value)` settles it. */
export function question({ detail, question: { option, choices, likely, totals, column } }, answer) {
  const isLikely = (value) => JSON.stringify(value) === JSON.stringify(likely);
  const offer = (value) =>
    button(
      column ? ROLES[value] : spoken(option, value),
      () => answer(option, column ? { [column]: value } : value),
      { kind: isLikely(value) ? "primary" : null },
    );
  const offers = {
    players: typedAnswer("Who played, in order", likely?.join?.(", "), (text) =>
      answer(
        option,
        text.split(",").map((name) => name.trim()),
      ),
    ),
    rules: () => [offer(likely), offer({})],
  };
  const plain = choices.length
    ? () => h(".row", choices.map(offer))
    : typedAnswer(words(option), "", (text) => answer(option, text));
  return () => [h("p", detail), totals && outcomes(option, choices, totals), (offers[option] ?? plain)()];
}

/** The totals that each answer would give: whoever was there knows which are right. */
function outcomes(option, choices, totals) {
  const names = Object.keys(Object.assign({}, ...totals)).slice(0, MOST_PLAYERS_SHOWN);
  const total = (amount) => (amount === undefined ? "–" : score(Number(amount), signed(Number(amount), 4)));
  return grid(
    "What each answer gives",
    ["Player", ...choices.map((value) => spoken(option, value))],
    names.map((name) => [name, ...totals.map((of) => total(own(of, name)))]),
  );
}

function typedAnswer(label, text, send) {
  const form = { text };
  return () =>
    h(
      "form.stack",
      { onsubmit: () => send(form.text) },
      textField({ label, required: true, ...bound(form, "text") }),
      button("Answer", null, { type: "submit", kind: "primary" }),
    );
}

export function columnsField(answer) {
  const form = { column: "", role: "score" };
  return () =>
    h(
      "form.stack",
      { onsubmit: () => answer("columns", { [form.column]: form.role }) },
      h(
        ".pair",
        textField({ label: "Heading or number", required: true, ...bound(form, "column") }),
        select({
          label: "Holds",
          options: Object.entries(ROLES).map(([value, label]) => ({ value, label })),
          ...bound(form, "role"),
        }),
      ),
      button("Read it so", null, { type: "submit" }),
    );
}

/** The answers so far, each of which can be withdrawn. */
export function answered(answers, answer) {
  const one = ([option, value]) =>
    button([spoken(option, value), icon("close")], () => answer(option, undefined), {
      kind: "small",
      title: "Withdraw this answer",
    });
  return Object.keys(answers).length > 0 && h(".row", Object.entries(answers).map(one));
}
