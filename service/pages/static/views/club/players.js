import { patch, post } from "../../data/api.js";
import { clubPath, enterClub, may, session } from "../../data/session.js";
import { button, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { formSheet, sheet } from "../../lib/sheet.js";
import { bound } from "../fields.js";
import { lockOutWarning } from "../links/lock-out.js";
import { changePayee, mayChangePayee } from "../money/payees.js";
import { empty, item, list, panelWith } from "../parts.js";

const thenRefresh = (request) => request.then(() => enterClub());

export function playersPanel() {
  const row = (player) =>
    item({
      before: h("span.initial", { "aria-hidden": true }, [...player.name][0]),
      title: player.name,
      detail: player.aliases.length > 0 && t("Also {names}", { names: player.aliases.join(", ") }),
      onclick: () => offer(player),
    });
  return panelWith(
    t("Players"),
    may("recorder") &&
      button(t("Add"), () => edit(), { kind: "quiet small", icon: "plus", "aria-label": t("Add a player") }),
    session.players.length ? list(session.players.map(row)) : empty(t("No players yet.")),
  );
}

async function offer(player) {
  const chosen = await sheet(player.name, (close) => {
    const choice = (picture, title, act) => item({ before: icon(picture), title, onclick: () => close(act) });
    return list([
      item({ before: icon("chart"), title: t("Statistics"), href: `#/players/${player.id}` }),
      item({ before: icon("coins"), title: t("Statement"), href: `#/statements/${player.id}` }),
      mayChangePayee(player) && choice("qr", t("IBAN or payment link"), changePayee),
      may("recorder") && !player.anonymised && choice("edit", t("Name and aliases"), edit),
      may("owner") && session.players.length > 1 && choice("people", t("Merge into another player"), merge),
      may("owner") && !player.anonymised && choice("close", t("Anonymise"), anonymise),
    ]);
  });
  await chosen?.(player);
}

function edit(player) {
  const form = { name: player?.name, aliases: player?.aliases.join(", ") ?? "" };
  const body = () => ({
    name: form.name,
    aliases: form.aliases
      .split(",")
      .map((alias) => alias.trim())
      .filter(Boolean),
  });
  return formSheet(player ? t("Name and aliases") : t("Add a player"), {
    fields: () => [
      textField({ label: t("Name"), required: true, maxlength: 60, autofocus: true, ...bound(form, "name") }),
      textField({
        label: t("Aliases"),
        hint: t("Other spellings, with commas between. Imports know them too."),
        ...bound(form, "aliases"),
      }),
    ],
    submit: () =>
      thenRefresh(player ? patch(`/players/${player.id}`, body()) : post(clubPath("/players"), body())),
  });
}

function merge(player) {
  const others = session.players
    .filter(({ id }) => id !== player.id)
    .map(({ id, name }) => ({ value: id, label: name }));
  const form = { into: null };
  return formSheet(t("Merge {player}", { player: player.name }), {
    fields: () => [
      h(
        "p",
        t("For one person who was entered twice. Their results and money become the other's. It cannot be undone."),
      ),
      select({
        label: t("Into"),
        options: [{ value: null, label: t("Choose who remains") }, ...others],
        ...bound(form, "into"),
      }),
    ],
    label: t("Merge for good"),
    kind: "danger",
    ready: () => form.into,
    submit: () => thenRefresh(post(`/players/${player.id}/merge`, form)),
  });
}

async function anonymise(player) {
  const warning = await lockOutWarning((token) => token.player === player.name);
  const text =
    t("Their name and aliases are erased everywhere, and their links stop working. Results stay, and so do reasons that people typed. It cannot be undone.");
  return formSheet(t("Anonymise {player}?", { player: player.name }), {
    fields: () => [h("p", text), warning?.()],
    label: t("Erase the name"),
    kind: "danger",
    submit: () => thenRefresh(post(`/players/${player.id}/anonymise`)),
  });
}
