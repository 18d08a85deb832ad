import { del, items, post } from "../../data/api.js";
import { load } from "../../data/loading.js";
import { clubPath, playerNames, session } from "../../data/session.js";
import { badge, button, choice, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { moment, words } from "../../lib/format.js";
import { confirmed, formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { empty, item, list, loaded, panelWith } from "../parts.js";
import { forgetInvitations, showLink } from "./invite.js";

const ROLES = {
  viewer: "A viewer follows the tables and can raise a dispute.",
  recorder: "A recorder also opens tables, records, corrects and marks payments.",
  owner: "An owner also rules on disputes and runs the club.",
};

export function tokensPanel() {
  const tokens = load(async () => (await items(clubPath("/tokens"))).filter((token) => !token.revoked_at));

  async function create() {
    const form = { role: "viewer", player: null };
    const made = await formSheet("Give somebody access", {
      fields: () => [
        choice({
          label: "Role",
          kind: "segmented",
          options: Object.keys(ROLES).map((value) => ({ value, label: words(value) })),
          ...bound(form, "role"),
        }),
        h("p.hint", ROLES[form.role]),
        select({
          label: "Held by",
          hint: "A hand's history names them beside their corrections.",
          options: [{ value: null, label: "Nobody in particular" }, ...playerNames()],
          ...bound(form, "player"),
        }),
      ],
      label: "Make the link",
      submit: () => post(clubPath("/tokens"), form),
    });
    tokens.reload();
    if (made)
      await showLink(
        `Sign in as ${made.role}`,
        `${ROLES[made.role]} This link is shown only once.`,
        () => made.token,
      );
  }

  const revoke = (token) =>
    confirmed(
      "Revoke this token?",
      "Every phone that signed in with it is signed out at once.",
      "Revoke",
      async () => {
        await del(clubPath(`/tokens/${token.id}`));
        forgetInvitations();
        await tokens.reload();
      },
    );

  const row = (token) =>
    item({
      title: [
        words(token.role),
        token.player && `: ${token.player}`,
        token.id === session.me.token_id && [" ", badge("Yours", "good")],
      ],
      detail: `Made ${moment(token.created_at)}`,
      after: button("Revoke", () => revoke(token), { kind: "small" }),
    });

  return () =>
    panelWith(
      "Tokens",
      button("New", create, { kind: "quiet small", icon: "plus", "aria-label": "New token" }),
      loaded(tokens, (all) => (all.length ? list(all.map(row)) : empty("Nobody else can sign in yet."))),
    );
}
