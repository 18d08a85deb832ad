// How links are spoken of.

/** @type {Record<string, string>} */
export const MAY = {
  viewer: "A viewer follows the tables and can raise a dispute.",
  recorder: "A recorder also opens tables, records, corrects and marks payments.",
  owner: "An owner also rules on disputes and runs the club.",
};

/** "Ann, recorder". @param {import("../../data/keyring.js").Me} me */
export function bearer({ admin, role, player, table_id }) {
  if (admin) return "admin";
  if (table_id) return "scorer";
  return player ? `${player}, ${role}` : role;
}
