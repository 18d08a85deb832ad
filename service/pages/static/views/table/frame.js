// What surrounds a table's pages: its totals, the undo button and the state of the outbox.

import { pending } from "../../data/outbox.js";
import { enterClub, may, session } from "../../data/session.js";
import { button, iconButton, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, number, signed, words } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { toast } from "../../lib/toast.js";
import { invite } from "../club/invite.js";
import { frame } from "../frame.js";
import { own, waiting } from "../parts.js";
import { outboxNotice } from "./outbox.js";

const ACROSS_A_PHONE = 5;
const TABS = [
  ["", "Play", "cards"],
  ["scores", "Scores", "sheet", "hands"],
  ["settle", "Settle", "coins"],
  ["audit", "Audit", "scales"],
  ["manage", "Table", "more", "actions", "what-if"],
];

export function tableFrame(sitting, section, openPage) {
  let view;
  return () => {
    const { table, error } = sitting;
    const back = h("a.button.quiet.round", { href: "#/", "aria-label": "All tables" }, icon("back"));
    const around = { title: "Table", before: back, base: sitting.path, tabs: TABS, section };
    if (!table) return frame(around, outboxNotice(sitting), error ? notice("bad", error.message) : waiting());
    // The admin token may be sent a link to a table of any club.
    if (!view && table.club_id !== session.club.id) enterClub(table.club_id);
    view ??= openPage();
    const after = [
      may("owner") && iconButton("qr", "Invite others to follow", () => invite(sitting.path)),
      may("recorder") && !table.closed && undoButton(sitting),
    ];
    const page = view();
    const now = sitting.ahead();
    sitting.drawn();
    return frame(
      {
        ...around,
        title: table.label,
        subtitle: [progress(table, now), pending(table).length > 0 && h("span.sending", " · not sent yet")],
        after,
        below: scoreboard(table, now),
      },
      outboxNotice(sitting),
      error?.status && notice("bad", error.message),
      page,
    );
  };
}

function undoButton(sitting) {
  const undo = () => toast(`Taking back: ${sitting.undo()}`);
  return button("Undo", undo, { kind: "small undo", icon: "undo", disabled: !sitting.canUndo() });
}

function progress(table, { number, dealer, view }) {
  if (table.closed) return `Closed · ${day(table.played_at)}`;
  if (view) return `Hand ${number} · ${dealer} dealt`;
  return dealer ? `${dealer} deals next` : "Between hands";
}

function scoreboard(table, { seated, view, ...hand }) {
  const dealer = table.closed ? null : hand.dealer;
  const gone = Object.keys(table.balances).filter((name) => !seated.includes(name) && table.balances[name]);
  const player = (name) =>
    h(
      "li",
      { key: name, class: { dealer: name === dealer, aside: gone.includes(name) } },
      h("span.name.clip", name),
      h("b.score", signed(own(table.balances, name) ?? 0)),
      name === dealer && h("span.deals", view ? "dealer" : "deals"),
    );
  const account = ([name, amount]) =>
    h("li.aside", { key: name }, h("span.name", words(name)), h("b.score", number(amount)));
  // In a game for points the house is only the other side of the book, which nobody needs to see.
  const accounts = Object.entries(table.accounts).filter(
    ([name, amount]) => amount && (name !== "house" || table.unit === "chips"),
  );
  const tiles = [...[...seated, ...gone].map(player), ...accounts.map(account)];
  const across = Math.ceil(tiles.length / Math.ceil(tiles.length / ACROSS_A_PHONE));
  return h(
    "section.scoreboard",
    { "aria-label": "Totals" },
    h("ul", { style: { "--across": across } }, tiles),
  );
}
