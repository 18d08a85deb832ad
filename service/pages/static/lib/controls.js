// The controls that every page is made of. None holds state: each shows a `value` and reports `onchange`.

import { h } from "./dom.js";
import { number, typed } from "./format.js";
import { icon } from "./icons.js";
import { t } from "./language.js";

/** `kind` is any of "primary", "quiet", "danger", "small" and "wide". Other props go to the element. */
export const button = (label, onclick, { kind, icon: name, ...props } = {}) =>
  h("button.button", { onclick, class: kind, ...props }, name && icon(name), label);

export const iconButton = (name, label, onclick, props = {}) =>
  h("button.button.quiet.round", { onclick, "aria-label": label, title: label, ...props }, icon(name));

export const link = (label, href, { kind, icon: name } = {}) =>
  h("a.button", { href, class: kind }, name && icon(name), label);

export const field = (label, control, hint) =>
  h("label.field", h("span.label", label), control, hint && h("span.hint", hint));

const asOption = (option) =>
  option?.constructor === Object ? option : { value: option, label: String(option) };

/**
 * One of several `options`: values, or { value, label, hint, disabled }. With `many`, `value` is a list.
 * `kind` is "chips", which wrap, or "segmented", which share one row. `hideLabel` keeps it for screen readers.
 */
export function choice({ label, options, value, onchange, many = false, kind = "chips", hideLabel = false }) {
  const one = (option) => {
    const chosen = many ? value.includes(option.value) : value === option.value;
    const toggled = () =>
      chosen ? value.filter((other) => other !== option.value) : [...value, option.value];
    const onclick = () => onchange(many ? toggled() : option.value);
    return h(
      "button.chip",
      { key: option.value, "aria-pressed": chosen, disabled: option.disabled, onclick },
      h("span", option.label),
      option.hint && h("small", option.hint),
    );
  };
  return h(
    ".field",
    { role: "group", "aria-label": label, key: label },
    !hideLabel && h("span.label", { "aria-hidden": true }, label),
    h("div", { class: kind }, options.map(asOption).map(one)),
  );
}

export const textField = ({ label, value, onchange, hint, ...props }) =>
  field(
    label,
    h("input.input", {
      value: value ?? "",
      autocomplete: "off",
      oninput: (e) => onchange(e.target.value),
      ...props,
    }),
    hint,
  );

export function select({ label, options, value, onchange, hint }) {
  const all = options.map(asOption);
  const chosen = Math.max(
    0,
    all.findIndex((option) => option.value === value),
  );
  const items = all.map((option, place) => h("option", { value: place }, option.label));
  const changed = (event) => onchange(all[event.target.value].value);
  return field(label, h("select.input", { value: chosen, onchange: changed }, items), hint);
}

// On the click, since a redraw between that and `change` would put the switch back.
export const toggle = ({ label, value, onchange, hint }) =>
  h(
    "label.toggle",
    h("span", label, hint && h("span.hint", hint)),
    h("input", {
      type: "checkbox",
      role: "switch",
      checked: Boolean(value),
      onclick: (e) => onchange(e.target.checked),
    }),
  );

const SPACED_THOUSANDS = /\s(?=\d{3}\b)/g;

function readNumber(text, decimal) {
  const plain = text.trim().replace("−", "-").replace(",", ".").replace(SPACED_THOUSANDS, "");
  return (decimal ? /^[-+]?(\d+\.?\d*|\.\d+)$/ : /^[-+]?\d+$/).test(plain) ? Number(plain) : null;
}

/**
 * A number, or null while there is none. `signed` adds a ± key, which phones' number pads lack;
 * `stepper` adds − and + keys that move by `step` within `min` and `max`; `decimal` allows fractions.
 */
export function numberField(options) {
  const { label, value, onchange, hint, signed, stepper, decimal, hideLabel, step = 1, ...rest } = options;
  const { min = -Infinity, max = Infinity, ...props } = rest;
  const reads = (text) => readNumber(text, decimal);
  const oninput = ({ target }) => {
    const read = reads(target.value);
    const within = read !== null && read >= min && read <= max;
    target.setCustomValidity(!target.value || within ? "" : wanted(decimal, min, max));
    // No further digit can mend these, and the button that would report them may be disabled.
    if (read === null ? /[\p{L}\d]$/u.test(target.value) : read > Math.max(0, max)) target.reportValidity();
    return onchange(read);
  };
  const set = (event, next) => {
    event.currentTarget.parentNode.querySelector("input").setCustomValidity("");
    return onchange(next);
  };
  const move = (by) => (event) => set(event, Math.min(max, Math.max(min, (value ?? 0) + by)));
  const flip = (event) => {
    if (value) return set(event, -value);
    const input = event.currentTarget.parentNode.querySelector("input");
    input.value = input.value === "-" ? "" : "-";
    input.focus();
    return onchange(null);
  };
  const inputmode = decimal ? "decimal" : "numeric";
  return h(
    ".field",
    { key: label },
    !hideLabel && h("span.label", { "aria-hidden": true }, label),
    h(
      ".number",
      signed && button("±", flip, { kind: "round", "aria-label": t("Change sign: {label}", { label }) }),
      stepper && button(icon("minus"), move(-step), { kind: "round", "aria-label": t("Less: {label}", { label }) }),
      h("input.input", {
        value: value == null ? "" : typed(value),
        reads,
        oninput,
        inputmode,
        autocomplete: "off",
        "aria-label": label,
        ...props,
      }),
      stepper && button(icon("plus"), move(step), { kind: "round", "aria-label": t("More: {label}", { label }) }),
    ),
    hint && h("span.hint", hint),
  );
}

function wanted(decimal, min, max) {
  const facts = { what: decimal ? t("a number") : t("a whole number"), min: number(min, 6), max: number(max, 6) };
  if (min === -Infinity) return max < Infinity ? t("Enter {what} up to {max}.", facts) : t("Enter {what}.", facts);
  return max < Infinity ? t("Enter {what} from {min} up to {max}.", facts) : t("Enter {what} from {min}.", facts);
}

/** `tone` is "good", "warn" or "bad". */
export const badge = (text, tone) => h("span.badge", { class: tone }, text);

export const notice = (tone, ...children) =>
  h(".notice", { class: tone, role: tone === "bad" ? "alert" : null }, children);

export const disclosure = (summary, ...children) =>
  h("details.disclosure", h("summary", summary, icon("forward")), h(".stack", children));
