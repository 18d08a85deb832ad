// The server's refusals serve programs too, so some name a field or a card by its code.

import { withSigns } from "../cards/written.js";
import { t } from "../lib/language.js";

/** @type {Record<string, string>} What the pages let a player type freely. */
const FIELDS = {
  amount: t("The amount"),
  claim: t("The complaint"),
  holder: t("The name"),
  iban: t("The IBAN"),
  link: t("The link"),
  name: t("The name"),
  note: t("The note"),
  points: t("The number of points"),
  reason: t("The reason"),
  stake: t("The stake"),
  title: t("The title"),
};

/** @param {{ detail: string, field?: string }} problem */
export function inPlainWords({ detail = "", field }) {
  if (!field) return withSigns(detail);
  const name = field.split(".").at(-1) ?? "";
  const subject = Object.hasOwn(FIELDS, name) ? FIELDS[name] : t("One of the answers");
  // Any further sentence is about another field.
  return withSigns(detail.replace(`\`${field}\``, subject).replace(/\. `.*/, "."));
}
