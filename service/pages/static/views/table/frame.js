// What surrounds a table's pages: its totals, the undo button and the state of the outbox.

import { pending } from "../../data/outbox.js";
import { enterClub, may, session } from "../../data/session.js";
import { button, iconButton, notice } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day } from "../../lib/format.js";
import { icon } from "../../lib/icons.js";
import { t } from "../../lib/language.js";
import { toast } from "../../lib/toast.js";
import { invite } from "../club/invite.js";
import { withdrawnNotice } from "../club/withdrawing.js";
import { frame } from "../frame.js";
import { waiting } from "../parts.js";
import { outboxNotice } from "./outbox.js";
import { scoreboard } from "./scoreboard.js";

const TABS = [
  ["", t("Play"), "cards"],
  ["scores", t("Scores"), "sheet", "hands"],
  ["settle", t("Settle"), "coins"],
  ["audit", t("Audit"), "scales"],
  ["manage", t("Table"), "more", "actions", "what-if"],
];

export function tableFrame(sitting, section, openPage) {
  let view;
  return () => {
    const { table, error } = sitting;
    const { game, error: trouble = error } = table ? sitting.game() : {};
    const place = sitting.place();
    const back = h("a.button.quiet.round", place?.up ?? { href: session.me.player_id ? "#/tables" : "#/", "aria-label": t("All tables") }, icon("back"));
    // A scorer's link does not open the club's books.
    const tabs = TABS.filter(([path]) => path !== "settle" || !session.me.table_id);
    const around = { title: t("Table"), before: back, base: sitting.path, tabs, section };
    if (!game) return frame(around, outboxNotice(sitting), trouble ? notice("bad", h("p", trouble.message), toOwnTable(sitting)) : waiting());
    // The admin token may be sent a link to a table of any club.
    if (!view && table.club_id !== session.club.id) enterClub(table.club_id);
    view ??= openPage();
    const after = [
      may("owner") && iconButton("qr", t("Invite others to follow"), () => invite(sitting.path)),
      sitting.mayChange() && !table.closed && undoButton(sitting),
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
          progress(table, now, place),
          pending(table).length > 0 ? h("span.sending", ` · ${t("not sent yet")}`) : place?.hands && ` · ${place.hands}`,
        ],
        after,
        below: scoreboard(table, now),
      },
      outboxNotice(sitting),
      place?.ending,
      table.withdrawn && withdrawnNotice(sitting),
      may("recorder") && sitting.isLocked() && section !== "settle" && lockNotice(),
      error?.status && notice("bad", error.message),
      // Money is a gain whichever way the game is won.
      table.low_wins && section !== "settle" ? h(".stack.low-wins", page) : page,
    );
  };
}

const toOwnTable = ({ id }) => session.me.table_id && session.me.table_id !== id && h("a", { href: `#/tables/${session.me.table_id}` }, t("Go to your table"));

function lockNotice() {
  const facts = { day: day(session.club.locked_through) };
  return notice(null, t("The books are locked through {day}. Only an owner can change this table.", facts));
}

function undoButton(sitting) {
  const undo = () => toast(t("Taking back: {entry}", { entry: sitting.undo() }));
  return button(t("Undo"), undo, { kind: "small undo", icon: "undo", disabled: !sitting.canUndo() });
}

function progress(table, { number, dealer, view }, place) {
  if (table.withdrawn) return t("Withdrawn · {day}", { day: day(table.played_at) });
  if (table.closed) return t("Closed · {day}", { day: day(table.played_at) });
  if (table.winners?.length && !pending(table).length) return t("The game is over");
  if (view) return t("Hand {number} · {dealer} dealt", { number, dealer });
  if (place?.isFull) return t("Finished");
  return dealer ? t("{dealer} deals next", { dealer }) : t("Between hands");
}
