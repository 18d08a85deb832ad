// What surrounds a table's pages: its totals, the undo button and the state of the outbox.

import { pending } from "../../data/outbox.js";
import { enterClub, may, session } from "../../data/session.js";
import { button, iconButton, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { toast } from "../../lib/toast.js";
import { invite } from "../club/invite.js";
import { withdrawnNotice } from "../club/withdrawing.js";
import { frame } from "../frame.js";
import { waiting } from "../parts.js";
import { placeInTournament } from "../tournament/place.js";
import { outboxNotice } from "./outbox.js";
import { scoreboard } from "./scoreboard.js";

const TABS = [
  ["", "Play", "cards"],
  ["scores", "Scores", "sheet", "hands"],
  ["settle", "Settle", "coins"],
  ["audit", "Audit", "scales"],
  ["manage", "Table", "more", "actions", "what-if"],
];

export function tableFrame(sitting, section, openPage, signal) {
  let view, placing;
  return () => {
    const { table, error } = sitting;
    const { game, error: trouble = error } = table ? sitting.game() : {};
    const place = table?.tournament && (placing ??= placeInTournament(sitting, signal))();
    const back = h("a.button.quiet.round", place?.up ?? { href: session.me.player_id ? "#/tables" : "#/", "aria-label": "All tables" }, icon("back"));
    // A scorer's link does not open the club's books.
    const tabs = TABS.filter(([path]) => path !== "settle" || !session.me.table_id);
    const around = { title: "Table", before: back, base: sitting.path, tabs, section };
    if (!game) return frame(around, outboxNotice(sitting), trouble ? notice("bad", trouble.message) : waiting());
    // The admin token may be sent a link to a table of any club.
    if (!view && table.club_id !== session.club.id) enterClub(table.club_id);
    view ??= openPage();
    const after = [
      may("owner") && iconButton("qr", "Invite others to follow", () => invite(sitting.path)),
      may("recorder") && !table.closed && !table.withdrawn && undoButton(sitting),
    ];
    // What is left of a withdrawn table is its history.
    const page = table.withdrawn && ["", "chips", "settle"].includes(section) ? null : view();
    const now = sitting.ahead();
    sitting.drawn();
    return frame(
      {
        ...around,
        title: place?.title ?? table.label,
        subtitle: [
          progress(table, now),
          pending(table).length > 0 ? h("span.sending", " · not sent yet") : place?.hands && ` · ${place.hands}`,
        ],
        after,
        below: scoreboard(table, now),
      },
      outboxNotice(sitting),
      place?.ending,
      table.withdrawn && withdrawnNotice(sitting),
      error?.status && notice("bad", error.message),
      // Money is a gain whichever way the game is won.
      table.low_wins && section !== "settle" ? h(".stack.low-wins", page) : page,
    );
  };
}

function undoButton(sitting) {
  const undo = () => toast(`Taking back: ${sitting.undo()}`);
  return button("Undo", undo, { kind: "small undo", icon: "undo", disabled: !sitting.canUndo() });
}

function progress(table, { number, dealer, view }) {
  if (table.withdrawn) return `Withdrawn · ${day(table.played_at)}`;
  if (table.closed) return `Closed · ${day(table.played_at)}`;
  if (table.winners?.length && !pending(table).length) return "The game is over";
  if (view) return `Hand ${number} · ${dealer} dealt`;
  return dealer ? `${dealer} deals next` : "Between hands";
}
