// A control for each kind of thing that a definition can ask.

import { badge, button, choice, numberField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { number, sum } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";
import { who } from "../parts/forms.js";
import { onward } from "../parts/outcomes.js";
import { isInRange, labelled } from "./questions.js";

// Up to a suit's worth of numbers are quicker tapped than typed.
const MOST_KEYS = 14;
const YES_OR_NO = [
  { value: true, label: t("Yes") },
  { value: false, label: t("No") },
];

/**
 * @typedef {import("./questions.js").Field} Field
 * @typedef {{ names: string[], entered: any, answer: any, onchange: (value: any) => void }} Binding
 * @typedef {(field: Field, binding: Binding) => unknown} Control
 */

/**
 * Where no answer is needed, a second tap takes it back.
 * @type {(field: Field, binding: Binding) => { value: unknown, onchange: (value: unknown) => void }}
 */
const tapped = (field, { answer, onchange }) => ({
  value: answer ?? field.default,
  onchange: (value) => onchange(value === answer && !field.required ? null : value),
});

/** @type {(field: Field) => unknown} */
const outOfRange = ({ min, max }) =>
  h(
    "span.hint.loss",
    { role: "status" },
    t("It must be from {min} to {max}.", { min: number(min), max: number(max) }),
  );

/** @type {Control} */
function oneNumber(field, binding) {
  const { label, min, max, rest } = field;
  const { answer, onchange } = binding;
  if (max - min < MOST_KEYS && !rest) {
    const options = Array.from({ length: max - min + 1 }, (_, step) => min + step);
    return h(".levels.keys", choice({ label, options, ...tapped(field, binding) }));
  }
  // Whichever side has fewer cards is the one that gets counted.
  const other = (/** @type {number | null} */ amount) => (amount === null || !rest ? null : rest.of - amount);
  return [
    h(
      ".points",
      numberField({ label, value: answer, onchange, min, max, signed: min < 0, placeholder: field.default }),
      rest &&
        numberField({
          label: rest.label,
          value: other(answer),
          onchange: (/** @type {number | null} */ amount) => onchange(other(amount)),
        }),
    ),
    answer !== null && !isInRange(field, answer) && outOfRange(field),
  ];
}

/** @type {Control} */
function numberEach(field, { names, entered, answer, onchange }) {
  const { label, min, max, total } = field;
  const typed = names.map((name) => own(entered, name) ?? null);
  const set = (/** @type {string} */ name, /** @type {number | null} */ amount) =>
    onchange({ ...entered, [name]: amount });
  const cell = (/** @type {string} */ name, /** @type {number} */ place) =>
    h(
      ".field",
      { key: name },
      h("span.label.clip", { "aria-hidden": true }, name),
      numberField({
        ...{ label: labelled(label, name), hideLabel: true, min, max, signed: min < 0, onkeydown: onward },
        value: typed[place],
        placeholder: own(answer, name),
        onchange: (/** @type {number | null} */ amount) => set(name, amount),
      }),
    );

  // Offered, and not filled in unasked, since a total that comes out right is the check on a slip.
  function verdict(/** @type {number} */ left) {
    const [last, ...others] = names.filter((_, place) => typed[place] === null);
    if (!left) return badge(t("All there"), "good");
    if (last && !others.length && isInRange(field, left))
      return button(labelled(last, number(left)), () => set(last, left), {
        kind: "small",
        "aria-label": t("Fill in {name}: {amount}", { name: last, amount: number(left) }),
      });
    return left > 0
      ? badge(t("{amount} to go", { amount: number(left) }))
      : badge(t("{amount} too many", { amount: number(-left) }), "warn");
  }
  return h(
    ".field.each",
    { role: "group", "aria-label": label },
    h(
      ".row.spread",
      h("span.label", label),
      total !== null && h("span", { role: "status" }, verdict(total - sum(typed))),
    ),
    h(".cells", { class: { signed: min < 0 } }, names.map(cell)),
    typed.some((one) => one !== null && !isInRange(field, one)) && outOfRange(field),
  );
}

/** @type {Control} */
function yesOrNo(field, binding) {
  const { label, required, derived } = field;
  const { answer, onchange } = binding;
  if (!(required || derived)) return toggle({ label, value: answer ?? field.default, onchange });
  const options = derived ? [{ value: null, label: t("By the rules") }, ...YES_OR_NO] : YES_OR_NO;
  return choice({ label, options, kind: "segmented", value: answer, onchange });
}

/** @type {Record<Field["kind"], Control>} */
const CONTROLS = {
  player: (field, binding) => who(field.label, binding.names, tapped(field, binding)),
  players: ({ label }, { names, answer, onchange }) =>
    who(label, names, { many: true, value: answer ?? [], onchange }),
  choice: (field, binding) =>
    h(".even", choice({ label: field.label, options: field.choices, ...tapped(field, binding) })),
  number: oneNumber,
  numbers: numberEach,
  yes_no: yesOrNo,
};

/** @type {Control} */
export const control = (field, binding) =>
  h(
    ".stack.tight",
    { key: field.name },
    CONTROLS[field.kind](field, binding),
    field.hint && h("span.hint", field.hint),
  );
