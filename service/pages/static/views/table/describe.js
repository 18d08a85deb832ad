import { words } from "../../lib/format.js";

/** An action that the server has not put into words, such as one still in the outbox. */
export function describe({ type, id, played_at, ...fields }) {
  return Object.keys(fields).length ? `${words(type)}: ${spelt(fields)}` : words(type);
}

function spelt(value) {
  if (Array.isArray(value))
    return value.map((one) => (one?.type ? describe(one) : spelt(one))).join(" ") || "nothing";
  if (typeof value !== "object") return String(value).replaceAll("_", " ");
  return Object.entries(value ?? {})
    .filter(([, one]) => one != null && one !== false && one !== "")
    .map(([name, one]) => name.replaceAll("_", " ") + (one === true ? "" : ` ${spelt(one)}`))
    .join(", ");
}
