import { withSigns } from "../../cards/written.js";
import { badge, notice } from "../../lib/controls.js";
import { t } from "../../lib/language.js";
import { item, list } from "../parts.js";

const CHECKS = [
  ["chain_ok", t("The history is unaltered"), t("Each entry is sealed to the one before.")],
  ["scores_ok", t("The scores are right"), t("Scoring every entry again gives the same.")],
  ["ledger_ok", t("The ledger matches"), t("Every transfer follows from the history.")],
];

export const isSound = (audit) => CHECKS.every(([name]) => audit[name]);

export const soundness = (audit, discrepancies = []) => [
  list(
    CHECKS.map(([name, title, detail]) =>
      item({ title, detail, after: audit[name] ? badge(t("Yes"), "good") : badge(t("No"), "bad") }),
    ),
  ),
  discrepancies.map(({ detail }) => notice("bad", withSigns(detail))),
];
