// The treasurer's work: dues, prizes, write-offs, and locking a season.

import { post, postOnce } from "../../data/api.js";
import { clubPath, enterClub, may, playerNames, session } from "../../data/session.js";
import { button, choice, disclosure, select, textField } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { formSheet } from "../../lib/sheet.js";
import { bound, reasonField } from "../fields.js";
import { list, panel } from "../parts.js";
import { amountField, entry } from "./paying.js";

const KINDS = { dues: "Dues", prize: "Prize", write_off: "Write-off" };

export function treasury(postings, onChange) {
  const locked = session.club.locked_through;
  if (!may("owner") && !postings.length && !locked) return null;
  const row = (one) => entry(one, `${KINDS[one.kind]}: ${one.player}`, "postings", onChange);
  return panel(
    "The season",
    h(
      "p.muted",
      locked ? `The books are locked through ${day(`${locked}T12:00`)}.` : "The books are not locked.",
    ),
    postings.length > 0 && disclosure("Dues, prizes and write-offs", list(postings.map(row))),
    may("owner") &&
      h(
        ".row",
        button("Dues or a prize", () => newPosting(onChange), { kind: "small" }),
        button("Lock the books", lock, { kind: "small" }),
      ),
  );
}

function newPosting(onChange) {
  const form = { kind: "dues", player: playerNames()[0], reason: "" };
  const send = postOnce();
  const options = Object.entries(KINDS).map(([value, label]) => ({ value, label }));
  return formSheet("Between a player and the house", {
    fields: () => [
      choice({ label: "Kind", kind: "segmented", options, ...bound(form, "kind") }),
      select({ label: "Player", options: playerNames(), ...bound(form, "player") }),
      amountField(form),
      reasonField(form, { required: false }),
    ],
    label: "Post it",
    submit: () => send(clubPath("/postings"), form).then(onChange),
  });
}

function lock() {
  const form = { through: session.club.locked_through };
  const hint =
    "Up to this day, only an owner can change a table or record a payment. Clear it to lift the lock.";
  return formSheet("Lock the books", {
    fields: () => textField({ label: "Through", type: "date", hint, ...bound(form, "through") }),
    submit: () => post(clubPath("/lock"), { through: form.through || null }).then(() => enterClub()),
  });
}
