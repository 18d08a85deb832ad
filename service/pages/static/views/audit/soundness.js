import { badge, notice } from "../../lib/controls.js";
import { item, list } from "../parts.js";

const CHECKS = [
  ["chain_ok", "The log is unaltered", "Each event's hash follows from the one before."],
  ["scores_ok", "The scores are right", "Scoring every action again gives the same."],
  ["ledger_ok", "The ledger matches", "Every transfer follows from the log."],
];

export const isSound = (audit) => CHECKS.every(([name]) => audit[name]);

export const soundness = (audit, discrepancies = []) => [
  list(
    CHECKS.map(([name, title, detail]) =>
      item({ title, detail, after: audit[name] ? badge("Yes", "good") : badge("No", "bad") }),
    ),
  ),
  discrepancies.map(({ detail }) => notice("bad", detail)),
];
