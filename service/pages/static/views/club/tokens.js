import { del, patch, post } from "../../data/api.js";
import { DIRECTORY, onChange } from "../../data/feed.js";
import { load } from "../../data/loading.js";
import { clubPath, playerNames, session } from "../../data/session.js";
import { badge, button, choice, disclosure, iconButton, link, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, moment } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { formSheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { liveTokens, lockOutWarning } from "../links/lock-out.js";
import { MAY } from "../links/words.js";
import { empty, item, list, loaded, panelWith } from "../parts.js";
import { showLink } from "./invite.js";

const ROLES = { viewer: t("Viewer"), recorder: t("Recorder"), owner: t("Owner") };
const PURPOSES = { invitation: t("The code on the tables"), scorer: t("A scorer's code") };
// There may be dozens of these.
const FOLDED = {
  member: (count) => tn("{count} member's link", "{count} members' links", count),
  scorer: (count) => tn("{count} scorer's code", "{count} scorers' codes", count),
};
const SIGN_IN = { viewer: t("Sign in as viewer"), recorder: t("Sign in as recorder"), owner: t("Sign in as owner") };

const titleOf = ({ name, player, purpose, role }) => name ?? player ?? PURPOSES[purpose] ?? ROLES[role];

const lastUse = ({ last_used_at: used }) =>
  used
    ? t("Last used {when}", { when: Date.now() - Date.parse(used) < 300 * 86_400_000 ? moment(used) : day(used) })
    : t("No use seen");

const nameField = (form) =>
  textField({ label: t("Name"), hint: t("To tell it from the others."), maxlength: 60, ...bound(form, "name") });

export function tokensPanel(signal) {
  const tokens = load(liveTokens);
  onChange(DIRECTORY, tokens.reload, signal);

  async function create() {
    const form = { role: "viewer", player: null, name: "" };
    const made = await formSheet(t("Give somebody access"), {
      fields: () => [
        choice({
          label: t("Role"),
          kind: "segmented",
          options: Object.keys(MAY).map((value) => ({ value, label: ROLES[value] })),
          ...bound(form, "role"),
        }),
        h("p.hint", MAY[form.role]),
        select({
          label: t("Held by"),
          hint: t("A hand's history names them beside their corrections."),
          options: [{ value: null, label: t("Nobody in particular") }, ...playerNames()],
          ...bound(form, "player"),
        }),
        nameField(form),
      ],
      label: t("Make the link"),
      submit: () => post(clubPath("/tokens"), { ...form, name: form.name.trim() || null }),
    });
    tokens.reload();
    if (made)
      await showLink(
        SIGN_IN[made.role],
        [MAY[made.role], " ", t("This link is shown only once.")],
        () => made.token,
      );
  }

  async function rename(token) {
    const form = { name: token.name ?? "" };
    await formSheet(t("Name this link"), {
      fields: () => nameField(form),
      submit: () => patch(clubPath(`/tokens/${token.id}`), { name: form.name.trim() || null }),
    });
    await tokens.reload();
  }

  async function revoke(token) {
    const warning = await lockOutWarning(({ id }) => id === token.id);
    await formSheet(t("Revoke “{link}”?", { link: titleOf(token) }), {
      fields: () => [h("p", t("This link stops working at once, on every phone that has it.")), warning?.()],
      label: warning ? t("Revoke my own link") : t("Revoke"),
      kind: "danger",
      submit: () => del(clubPath(`/tokens/${token.id}`)),
    });
    await tokens.reload();
  }

  const row = (token) =>
    item({
      title: [titleOf(token), token.id === session.me.token_id && [" ", badge(t("Yours"), "good")]],
      detail: [
        ROLES[token.role],
        token.name && token.player,
        t("Made {day}", { day: day(token.created_at) }),
        lastUse(token),
      ]
        .filter((part) => part && part !== titleOf(token))
        .join(" · "),
      after: [
        iconButton("edit", t("Name {link}", { link: titleOf(token) }), () => rename(token)),
        button(t("Revoke"), () => revoke(token), {
          kind: "small",
          "aria-label": t("Revoke {link}", { link: titleOf(token) }),
        }),
      ],
    });

  function listing(all) {
    const fold = ([kind, counted]) => {
      const some = all.filter(({ purpose }) => purpose === kind);
      return some.length > 0 && disclosure(counted(some.length), list(some.map(row)));
    };
    const others = all.filter(({ purpose }) => !FOLDED[purpose]);
    return [all.length ? list(others.map(row)) : empty(t("Nobody else can sign in yet.")), Object.entries(FOLDED).map(fold)];
  }

  return () =>
    panelWith(
      t("Links"),
      button(t("New"), create, { kind: "quiet small", icon: "plus", "aria-label": t("New link") }),
      loaded(tokens, listing),
      link(t("Print a link for every member"), "#/links", { kind: "wide", icon: "qr" }),
    );
}
