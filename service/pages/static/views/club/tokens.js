import { del, patch, post } from "../../data/api.js";
import { DIRECTORY, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, playerNames, session } from "../../data/session.js";
import { badge, button, choice, disclosure, iconButton, link, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, moment, plural, words } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { liveTokens, lockOutWarning } from "../links/lock-out.js";
import { MAY } from "../links/words.js";
import { empty, item, list, loaded, panelWith } from "../parts.js";
import { showLink } from "./invite.js";

const PURPOSES = { invitation: "The code on the tables", scorer: "A scorer's code" };
// There may be dozens of these.
const FOLDED = { member: ["member's link", "members' links"], scorer: ["scorer's code", "scorers' codes"] };

const titleOf = ({ name, player, purpose, role }) => name ?? player ?? PURPOSES[purpose] ?? words(role);

const lastUse = ({ last_used_at: used }) =>
  used ? `Last used ${Date.now() - Date.parse(used) < 300 * 86_400_000 ? moment(used) : day(used)}` : "No use seen";

const nameField = (form) =>
  textField({ label: "Name", hint: "To tell it from the others.", maxlength: 60, ...bound(form, "name") });

export function tokensPanel(signal) {
  const tokens = load(liveTokens);
  onChange(DIRECTORY, tokens.reload, signal);

  async function create() {
    const form = { role: "viewer", player: null, name: "" };
    const made = await formSheet("Give somebody access", {
      fields: () => [
        choice({
          label: "Role",
          kind: "segmented",
          options: Object.keys(MAY).map((value) => ({ value, label: words(value) })),
          ...bound(form, "role"),
        }),
        h("p.hint", MAY[form.role]),
        select({
          label: "Held by",
          hint: "A hand's history names them beside their corrections.",
          options: [{ value: null, label: "Nobody in particular" }, ...playerNames()],
          ...bound(form, "player"),
        }),
        nameField(form),
      ],
      label: "Make the link",
      submit: () => post(clubPath("/tokens"), { ...form, name: form.name.trim() || null }),
    });
    tokens.reload();
    if (made)
      await showLink(
        `Sign in as ${made.role}`,
        `${MAY[made.role]} This link is shown only once.`,
        () => made.token,
      );
  }

  async function rename(token) {
    const form = { name: token.name ?? "" };
    await formSheet("Name this link", {
      fields: () => nameField(form),
      submit: () => patch(clubPath(`/tokens/${token.id}`), { name: form.name.trim() || null }),
    });
    await tokens.reload();
  }

  async function revoke(token) {
    const warning = await lockOutWarning(({ id }) => id === token.id);
    await formSheet(`Revoke “${titleOf(token)}”?`, {
      fields: () => [h("p", "Every phone that signed in with this link is signed out at once."), warning?.()],
      label: warning ? "Revoke my own link" : "Revoke",
      kind: "danger",
      submit: () => del(clubPath(`/tokens/${token.id}`)),
    });
    await tokens.reload();
  }

  const row = (token) =>
    item({
      title: [titleOf(token), token.id === session.me.token_id && [" ", badge("Yours", "good")]],
      detail: [words(token.role), token.name && token.player, `Made ${day(token.created_at)}`, lastUse(token)]
        .filter((part) => part && part !== titleOf(token))
        .join(" · "),
      after: [
        iconButton("edit", `Name ${titleOf(token)}`, () => rename(token)),
        button("Revoke", () => revoke(token), { kind: "small", "aria-label": `Revoke ${titleOf(token)}` }),
      ],
    });

  function listing(all) {
    const fold = ([kind, names]) => {
      const some = all.filter(({ purpose }) => purpose === kind);
      return some.length > 0 && disclosure(plural(some.length, ...names), list(some.map(row)));
    };
    const others = all.filter(({ purpose }) => !FOLDED[purpose]);
    return [all.length ? list(others.map(row)) : empty("Nobody else can sign in yet."), Object.entries(FOLDED).map(fold)];
  }

  return () =>
    panelWith(
      "Links",
      button("New", create, { kind: "quiet small", icon: "plus", "aria-label": "New link" }),
      loaded(tokens, listing),
      link("Print a link for every member", "#/links", { kind: "wide", icon: "qr" }),
    );
}
