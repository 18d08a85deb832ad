// House rules as a form, made from the JSON Schema that GET /games gives for each option.

import { choice, numberField, textField, toggle } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { number } from "../lib/format.js";
import { t } from "../lib/language.js";
import { own } from "./parts.js";

const isMap = (value) => value?.constructor === Object;
const capitalised = (name) => name.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** A choice that has no label, such as a built-in preset, is called by its name. */
export const labelOf = (value, schema) =>
  own(schema?.["x-labels"], value) ?? (typeof value === "number" ? number(value) : capitalised(value));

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
  if (Array.isArray(value)) return value.map((one) => labelOf(one, schema)).join(", ");
  if (isMap(value))
    return Object.entries(value)
      .map(([name, one]) => `${labelOf(name, schema)} ${number(one)}`.replaceAll(" ", "\u00a0"))
      .join(", ");
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  return value == null ? t("Not set") : labelOf(value, schema);
}

/** What went wrong, with any house rule in it called what the form calls it. */
export function withRuleTitles(game, error) {
  if (error.code !== "invalid_rules" || !error.field) return error.message;
  const titled = (_, name) => t("“{title}”", { title: own(game.options, name)?.title ?? labelOf(name) });
  return error.detail.replace(/`(\w+)[^`]*`/g, titled);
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
  if (kind("array")) return [choice({ ...common, options: asOptions(schema.items.enum, schema), many: true }), hint];
  if (kind("enum")) {
    const options = [kind("null") && { value: null, label: t("Not set") }, asOptions(kind("enum").enum, schema)].flat();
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
      ? numbers(common, asOptions(names, schema), map.additionalProperties)
      : numberField({
          ...common,
          ...bounds(one),
          required: !kind("null"),
          placeholder: kind("null") && t("Not set"),
        }),
    one && map && toggle({ label: t("One for each"), value: isMap(value), onchange: apart }),
  ];
}

const bounds = (schema) => ({ min: schema.minimum, max: schema.maximum });

function numbers({ label, hint, value, onchange }, options, schema) {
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
      options.map(({ value: name, label }) =>
        numberField({ label, value: value[name], onchange: set(name), ...bounds(schema) }),
      ),
    ),
    h("span.hint", hint),
  );
}
