// What a sheet leaves open. The server asks one thing at a time, and names the option that answers it.

import { button, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { words } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { bound } from "../fields.js";
import { ruleText } from "../rules-form.js";

const ANSWERS = new Map([
  ["hands", "Single hands"],
  ["running", "Running totals"],
  ["dmy", "Day first"],
  ["mdy", "Month first"],
  [".", "A point"],
  [",", "A comma"],
]);

const ROLES =
  `score ignore house date hand player player_id start end buy_in rebuy rebuy_count cash_out stack escrow net
  players seat declarer partner contract points defence_points oudlers petit_au_bout handful slam slam_announced misere`.split(
    /\s+/,
  );

const spoken = (value) => ANSWERS.get(value) ?? spelt(value);
const spelt = (value) =>
  value?.constructor === Object
    ? Object.entries(value)
        .map(([name, one]) => `${words(name)}: ${spelt(one)}`)
        .join(", ")
    : ruleText(value);

/** A view for the problem's question. `answer(option, value)` settles it. */
export function question({ detail, question: { option, choices, likely } }, answer) {
  const offer = (value, label = spoken(value)) =>
    button(label, () => answer(option, value), { kind: value === likely ? "primary" : null });
  const offers = {
    columns: columnsField(answer, choices),
    players: typedAnswer("Who played, in order", likely?.join?.(", "), (text) =>
      answer(
        option,
        text.split(",").map((name) => name.trim()),
      ),
    ),
    rules: () => [offer(likely), offer({}, "The standard rules")],
  };
  const plain = choices.length
    ? () =>
        h(
          ".row",
          choices.map((value) => offer(value)),
        )
    : typedAnswer(words(option), "", (text) => answer(option, text));
  return () => [h("p", detail), (offers[option] ?? plain)()];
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

export function columnsField(answer, roles = ROLES) {
  const form = { column: "", role: roles[0] };
  return () =>
    h(
      "form.stack",
      { onsubmit: () => answer("columns", { [form.column]: form.role }) },
      h(
        ".pair",
        textField({ label: "Heading or number", required: true, ...bound(form, "column") }),
        select({
          label: "Holds",
          options: roles.map((value) => ({ value, label: words(value) })),
          ...bound(form, "role"),
        }),
      ),
      button("Read it so", null, { type: "submit" }),
    );
}

/** The answers so far, each of which can be withdrawn. */
export function answered(answers, answer) {
  const one = ([option, value]) =>
    button([`${words(option)}: ${spoken(value)}`, icon("close")], () => answer(option, undefined), {
      kind: "small",
      title: "Withdraw this answer",
    });
  return Object.keys(answers).length > 0 && h(".row", Object.entries(answers).map(one));
}
