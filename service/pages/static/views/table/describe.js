import { t } from "../../lib/language.js";

/** A game from another package may have no words but its codes: "lay_off" as "Lay off". */
const words = (code) => code.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** An action for which neither the server nor the pages have words. */
export function describe({ type, id, played_at, ...fields }) {
  return Object.keys(fields).length ? t("{label}: {value}", { label: words(type), value: spelt(fields) }) : words(type);
}

export function spelt(value) {
  if (Array.isArray(value))
    return value.map((one) => (one?.type ? describe(one) : spelt(one))).join(" ") || t("nothing");
  if (typeof value !== "object") return String(value).replaceAll("_", " ");
  return Object.entries(value ?? {})
    .filter(([, one]) => one != null && one !== false && one !== "")
    .map(([name, one]) => name.replaceAll("_", " ") + (one === true ? "" : ` ${spelt(one)}`))
    .join(", ");
}
