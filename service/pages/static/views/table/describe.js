import { words } from "../../lib/format.js";

/** An action that the server has not put into words, such as one still in the outbox. */
export function describe({ type, id, played_at, ...fields }) {
  if (type === "correct") return `A correction: ${fields.reason}`;
  if (type === "undo") return fields.action ? `Taking back action ${fields.action}` : "Undo";
  return Object.keys(fields).length ? `${words(type)}: ${spelt(fields)}` : words(type);
}

export function spelt(value) {
  if (Array.isArray(value))
    return value.map((one) => (one?.type ? describe(one) : spelt(one))).join(" ") || "nothing";
  if (typeof value !== "object") return String(value).replaceAll("_", " ");
  return Object.entries(value ?? {})
    .filter(([, one]) => one != null && one !== false && one !== "")
    .map(([name, one]) => name.replaceAll("_", " ") + (one === true ? "" : ` ${spelt(one)}`))
    .join(", ");
}

/** A refusal with its fields named as a form names them: "`changes[0].with[0].points` must" as "Points must". */
export const plainly = (detail) =>
  detail.replace(/`(?:[^`]*\.)?([^`]*?)(?:\[\d+\])?`/g, (_, field, place) => (place ? field.replaceAll("_", " ") : words(field)));
