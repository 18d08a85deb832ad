// Words for a game that brings only codes and values. Its own terms stay in its author's language.

import { withSigns } from "../../cards/written.js";
import { listed, number } from "../../lib/format.js";
import { t } from "../../lib/language.js";
import { own } from "../../views/parts.js";

const COMMON_TERMS = {
  card: t("Card"),
  cards: t("Cards"),
  deal: t("Deal"),
  house: t("The house"),
  player: t("Player"),
  result: t("Result"),
  stake: t("Stake"),
};
const SELF_EVIDENT = ["player", "card", "cards"];

/**
 * "high_cut" as "High cut".
 * @type {(code: unknown) => string}
 */
export const named = (code) =>
  own(COMMON_TERMS, code) ??
  String(code)
    .replaceAll("_", " ")
    .replace(/^./, (first) => first.toUpperCase());

/**
 * Empty if there is nothing to say.
 * @type {(value: unknown) => string}
 */
export function spelt(value) {
  if (Array.isArray(value)) return listed(value.map(spelt).filter(Boolean));
  if (typeof value === "number") return number(value, 2);
  if (typeof value === "boolean") return value ? t("Yes") : t("No");
  if (typeof value === "string") return withSigns(value.replaceAll("_", " "));
  return Object.entries(value ?? {})
    .filter(([name, one]) => name !== "id" && one !== false && spelt(one))
    .map(([name, one]) => {
      if (SELF_EVIDENT.includes(name)) return spelt(one);
      return one === true ? spelt(name) : `${spelt(name)} ${spelt(one)}`;
    })
    .join(", ");
}

/**
 * "Bet: Cy, stake 20".
 * @type {(action: Record<string, unknown>) => string}
 */
export const spoken = ({ type, played_at, as_played, dealer, players, ...fields }) =>
  spelt(fields) ? t("{entry}: {details}", { entry: named(type), details: spelt(fields) }) : named(type);
