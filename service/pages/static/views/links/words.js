// How links are spoken of.

import { t } from "../../lib/language.js";

/** @type {Record<string, string>} */
const ROLES = { viewer: t("viewer"), recorder: t("recorder"), owner: t("owner") };

/** @type {Record<string, string>} */
export const MAY = {
  viewer: t("A viewer follows the tables and can raise a dispute."),
  recorder: t("A recorder also opens tables, records, corrects and marks payments."),
  owner: t("An owner also rules on disputes and runs the club."),
};

/** "Ann, recorder". @param {import("../../data/keyring.js").Me} me */
export function bearer({ admin, role, player, table_id }) {
  if (admin) return t("admin");
  if (table_id) return t("scorer");
  return player ? `${player}, ${ROLES[role]}` : ROLES[role];
}
