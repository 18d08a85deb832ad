// What a sheet leaves open. The server asks one thing at a time, and names the option that answers it.

import { button, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { listed, number, score, signed } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t, tn } from "../../lib/language.js";
import { bound } from "../fields.js";
import { grid, own } from "../parts.js";

const MOST_PLAYERS_SHOWN = 32;

const ROLES = {
  score: t("A player's scores"),
  ignore: t("Nothing to import"),
  house: t("The house's share"),
  date: t("The date"),
  hand: t("The hand's number"),
  player: t("The player's name"),
  net: t("The player's score or net result"),
  player_id: t("The player's account in another app"),
  start: t("When they sat down"),
  end: t("When they left"),
  buy_in: t("The buy-in"),
  rebuy: t("The amount of rebuys"),
  rebuy_count: t("How many rebuys"),
  cash_out: t("The cash-out"),
  stack: t("Chips still on the table"),
  escrow: t("Chips held back"),
  players: t("Who played the hand"),
  seat: t("One of those who played"),
  declarer: t("The taker"),
  partner: t("The taker's partner"),
  contract: t("The contract"),
  points: t("The attack's card points"),
  defence_points: t("The defence's card points"),
  oudlers: t("The oudlers"),
  petit_au_bout: t("The petit au bout"),
  handful: t("A handful"),
  slam: t("A slam"),
  slam_announced: t("Whether a slam was announced"),
  misere: t("A misère"),
};

const among = (answers) => (value) => answers[value];
const pairs = (said) => (value) => listed(Object.entries(value).map(([name, meant]) => said(name, meant)));

// Each answer in words that also stand alone, as they must among the answers so far.
const ANSWERS = {
  rows: among({ hands: t("Single hands"), running: t("Running totals") }),
  each_date: among({ restarts: t("Totals start again"), continues: t("Totals continue") }),
  last_row: among({ totals: t("It is the totals"), hand: t("It is a hand") }),
  shape: among({ scores: t("The sheet's scores"), tarot: t("Scores by the rules") }),
  date_order: among({ dmy: t("Day first"), mdy: t("Month first") }),
  decimal_mark: among({ ".": t("A decimal point"), ",": t("A decimal comma") }),
  zero_sum: among({ true: t("Scores sum to zero"), false: t("Scores need not sum to zero") }),
  low_wins: among({ true: t("The lowest wins"), false: t("The highest wins") }),
  check_totals: () => t("Go by the rows"),
  gap: among({ shared: t("The players share it"), house: t("The house bears it") }),
  petit_yes: among({ attack: t("The attack's petit"), defence: t("The defence's petit") }),
  changed: among({ skip: t("Skip what has changed"), add: t("Add it as well") }),
  amend: among({ true: t("Change the earlier tables"), false: t("Leave the earlier tables") }),
  scale: (times) => t("Multiply by {times}", { times: number(times) }),
  decimals: (count) =>
    count ? tn("Round to {count} decimal", "Round to {count} decimals", count) : t("Round to whole numbers"),
  misere_points: (points) => t("{points} for a misère", { points }),
  worksheet: (title) => title,
  header_line: (line) => t("Begin at line {line}", { line }),
  year: (year) => t("In {year}", { year }),
  players: listed,
  columns: pairs((heading, role) => t("{heading}: {holds}", { heading, holds: ROLES[role] })),
  aliases: pairs((name, player) =>
    name === player ? t("{name} is somebody else", { name }) : t("{name} is {player}", { name, player }),
  ),
  rules: ({ multipliers }) =>
    multipliers
      ? t("Prise ×{prise}, pousse ×{pousse}, garde ×{garde}, sans ×{garde_sans}, contre ×{garde_contre}", multipliers)
      : t("The standard rules"),
};

export const spoken = (option, value) => ANSWERS[option](value);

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
    players: typedAnswer(t("Who played, in order"), likely?.join?.(", "), (text) =>
      answer(
        option,
        text.split(",").map((name) => name.trim()),
      ),
    ),
    year: typedAnswer(t("Year"), "", (text) => answer(option, text)),
    rules: () => [offer(likely), offer({})],
  };
  const plain = () => h(".row", choices.map(offer));
  return () => [h("p", detail), totals && outcomes(option, choices, totals), (offers[option] ?? plain)()];
}

/** The totals that each answer would give: whoever was there knows which are right. */
function outcomes(option, choices, totals) {
  const names = Object.keys(Object.assign({}, ...totals)).slice(0, MOST_PLAYERS_SHOWN);
  const total = (amount) => (amount === undefined ? "–" : score(Number(amount), signed(Number(amount), 4)));
  return grid(
    t("What each answer gives"),
    [t("Player"), ...choices.map((value) => spoken(option, value))],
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
      button(t("Answer"), null, { type: "submit", kind: "primary" }),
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
        textField({ label: t("Heading or number"), required: true, ...bound(form, "column") }),
        select({
          label: t("Holds"),
          options: Object.entries(ROLES).map(([value, label]) => ({ value, label })),
          ...bound(form, "role"),
        }),
      ),
      button(t("Read it so"), null, { type: "submit" }),
    );
}

/** The answers so far, each of which can be withdrawn. */
export function answered(answers, answer) {
  const one = ([option, value]) =>
    button([spoken(option, value), icon("close")], () => answer(option, undefined), {
      kind: "small",
      title: t("Withdraw this answer"),
    });
  return Object.keys(answers).length > 0 && h(".row", Object.entries(answers).map(one));
}
