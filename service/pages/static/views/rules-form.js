// House rules as a form, made from the JSON Schema that GET /games gives for each option.

import { choice, numberField, textField, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { words } from "../lib/format.js";
import { own } from "./parts.js";

const isMap = (value) => value?.constructor === Object;
const labelOf = (value, schema) => own(schema?.["x-labels"], value) ?? words(value);
const asOptions = (values, schema) => values.map((value) => ({ value, label: labelOf(value, schema) }));
const canonical = (value) =>
  JSON.stringify(
    isMap(value) ? Object.entries(value).sort() : Array.isArray(value) ? [...value].sort() : value,
  );

export const same = (one, other) => canonical(one) === canonical(other);

/** The game's defaults, under `given`. A partial map merges with its default, as it does on the server. */
export const completed = (game, given = {}) =>
  Object.fromEntries(
    Object.entries(game.options).map(([name, { default: usual }]) => {
      const value = name in given ? given[name] : usual;
      return [name, isMap(usual) && isMap(value) ? { ...usual, ...value } : structuredClone(value)];
    }),
  );

/** The options in which `rules` differ from `base`. */
export const differences = (rules, base) =>
  Object.fromEntries(Object.entries(rules).filter(([name, value]) => !same(value, base[name])));

export function ruleText(value, schema) {
  if (Array.isArray(value)) return value.map(words).join(", ");
  if (isMap(value))
    return Object.entries(value)
      .map(([name, one]) => `${words(name)} ${one}`.replaceAll(" ", "\u00a0"))
      .join(", ");
  return typeof value === "boolean" ? (value ? "Yes" : "No") : labelOf(value ?? "not set", schema);
}

/** Edits `rules` in place: those that `isShown`, or all. */
export const rulesForm = (game, rules, isShown = () => true) =>
  h(
    ".rules.stack",
    { key: game.name },
    Object.entries(game.options).filter(([name]) => isShown(name)).map(([name, schema]) =>
      h(
        ".stack.tight",
        { key: name },
        control(schema, rules[name], (value) => (rules[name] = value)),
      ),
    ),
  );

function control(schema, value, onchange) {
  const kinds = schema.anyOf ?? [schema];
  const kind = (type) => kinds.find((one) => one.type === type || (type === "enum" && one.enum));
  const common = { label: schema.title, hint: schema.description, value, onchange };
  const hint = h("span.hint", schema.description);
  if (kind("boolean")) return toggle(common);
  if (kind("string")) return textField({ ...common, maxlength: schema.maxLength, required: true });
  if (kind("array")) return [choice({ ...common, options: asOptions(schema.items.enum), many: true }), hint];
  if (kind("enum")) {
    const options = [kind("null") && { value: null, label: "Not set" }, asOptions(kind("enum").enum, schema)].flat();
    return [choice({ ...common, options: options.filter(Boolean), kind: "segmented" }), hint];
  }
  const [one, map] = [kind("integer"), kind("object")];
  const names = map && [
    ...new Set([...Object.keys(isMap(schema.default) ? schema.default : {}), ...map.propertyNames.enum]),
  ];
  const apart = (yes) =>
    onchange(yes ? Object.fromEntries(names.map((name) => [name, value ?? 0])) : schema.default);
  return [
    isMap(value)
      ? numbers(common, names, map.additionalProperties)
      : numberField({
          ...common,
          ...bounds(one),
          required: !kind("null"),
          placeholder: kind("null") && "Not set",
        }),
    one && map && toggle({ label: "One for each", value: isMap(value), onchange: apart }),
  ];
}

const bounds = (schema) => ({ min: schema.minimum, max: schema.maximum });

function numbers({ label, hint, value, onchange }, names, schema) {
  const set = (name) => (amount) =>
    onchange(
      Object.fromEntries(Object.entries({ ...value, [name]: amount }).filter(([, one]) => one !== null)),
    );
  return h(
    ".field",
    { role: "group", "aria-label": label },
    h("span.label", label),
    h(
      ".cells",
      names.map((name) =>
        numberField({ label: words(name), value: value[name], onchange: set(name), ...bounds(schema) }),
      ),
    ),
    h("span.hint", hint),
  );
}
