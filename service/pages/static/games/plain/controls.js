// A control for any field of an action, from its JSON Schema and whatever the game's offer says of it.

import { FOOL, JOKER, RANKS, STANDARD_PACK, SUIT_NAMES, SUITS, TAROT_PACK } from "../../cards/pack.js";
import { cardField, cardsField } from "../../cards/picker.js";
import { withSigns } from "../../cards/written.js";
import { button, choice, numberField, textField, toggle } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";
import { named } from "./words.js";

/**
 * @typedef {Record<string, any>} Schema
 * @typedef {object} Slot One value to be entered.
 * @property {string} label
 * @property {Schema} schema
 * @property {string[]} names The hand's players.
 * @property {any[]} [among] The choices that are open, if the game says.
 * @property {number} [count] How many a list takes.
 * @property {any} value
 * @property {(value: any) => unknown} onchange
 */

/** @type {(schema: Schema) => Schema} */
export const bare = (schema) =>
  schema.anyOf && !schema["x-kind"]
    ? { ...schema.anyOf.find((/** @type {Schema} */ one) => one.type !== "null"), ...schema, anyOf: null }
    : schema;

/** @type {(schema: Schema) => boolean} */
export const isList = (schema) => schema.type === "array" || schema["x-kind"] === "cards";

const isCard = (/** @type {Schema} */ schema) => ["card", "cards"].includes(schema["x-kind"]);

/** @type {(slot: Pick<Slot, "schema" | "names" | "among">) => any[] | undefined} */
const choices = ({ schema, names, among }) =>
  among ?? schema.enum ?? own({ player: names, account: [...names, "house"], suit: SUITS }, schema["x-kind"]);

/**
 * Whether one tap enters it.
 * @type {(slot: Pick<Slot, "schema" | "names" | "among">) => boolean}
 */
export const isOneTap = (slot) => !isList(slot.schema) && (isCard(slot.schema) || Boolean(choices(slot)));

/** @type {(schema: Schema, values: any[]) => { value: any, label: string }[]} */
const labelled = (schema, values) =>
  values.map((value) => {
    const kind = schema["x-kind"];
    return {
      value,
      label: kind === "player" ? value : withSigns(named(kind === "suit" ? SUIT_NAMES[value] : value)),
    };
  });

/**
 * The game does not say which pack it has, so this is the least that holds what it offers.
 * @type {(among?: string[]) => string[][]}
 */
function packOf(among = []) {
  const isStandard = among.every((card) => [JOKER, ...STANDARD_PACK.flat(), ...RANKS].includes(card));
  const pack = isStandard ? STANDARD_PACK : TAROT_PACK;
  const others = among.filter((card) => card !== FOOL && !pack.flat().includes(card));
  return others.length ? [...pack, others] : pack;
}

/** @type {(slot: Slot) => unknown} */
export function control(slot) {
  const { label, schema, among, count, value, onchange } = slot;
  const items = schema.items && bare(schema.items);
  if (isCard(items ?? schema)) {
    const field = isList(schema) ? cardsField : cardField;
    return field({ label, pack: packOf(among), among, count, value, onchange });
  }
  const options = choices({ ...slot, schema: items ?? schema });
  if (options) {
    const chosen = items ? { many: true, value: [value ?? []].flat() } : { value };
    return h(".even", choice({ label, options: labelled(items ?? schema, options), onchange, ...chosen }));
  }
  if (items) return rows(slot, items);
  if (schema.type === "object") return members(slot);
  if (schema.type === "boolean") return toggle({ label, value, onchange });
  if (schema.type !== "integer") return textField({ label, value, onchange, maxlength: schema.maxLength });
  const { minimum: min, maximum: max } = schema;
  return numberField({ label, value, onchange, min, max, signed: !(min >= 0) });
}

/** @type {(label: string, ...controls: unknown[]) => unknown} */
const group = (label, ...controls) =>
  h(".field", { role: "group", "aria-label": label }, h("span.label", label), controls);

/** @type {(slot: Slot, items: Schema) => unknown} */
function rows({ label, names, value, onchange }, items) {
  /** @type {unknown[]} */
  const all = [value ?? []].flat();
  const row = (/** @type {unknown} */ one, /** @type {number} */ place) =>
    control({
      ...{ label: `${label} ${place + 1}`, schema: items, names, value: one },
      onchange: (next) => onchange(all.map((other, at) => (at === place ? next : other))),
    });
  return group(
    label,
    all.map(row),
    h(
      ".row",
      button(t("Add one"), () => onchange([...all, null]), { kind: "small" }),
      all.length > 0 && button(t("Remove the last"), () => onchange(all.slice(0, -1)), { kind: "small" }),
    ),
  );
}

/**
 * Of a Struct, or of a map whose keys are players or choices.
 * @type {(slot: Slot) => unknown}
 */
function members({ label, schema, names, value, onchange }) {
  const keys = schema.properties
    ? Object.keys(schema.properties)
    : choices({ schema: schema.propertyNames ?? {}, names });
  const member = (/** @type {string} */ key) => {
    const inner = schema.properties?.[key];
    const set = (/** @type {unknown} */ next) =>
      onchange(
        Object.fromEntries(Object.entries({ ...value, [key]: next }).filter(([, one]) => one !== null)),
      );
    return control({
      label: inner?.title ?? (names.includes(key) ? key : named(key)),
      ...{ schema: bare(inner ?? schema.additionalProperties), names, value: own(value, key), onchange: set },
    });
  };
  return group(label, keys?.map(member) ?? h("p.hint", t("This cannot be entered on a phone.")));
}
