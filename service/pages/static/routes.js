// Which page an address shows. A page is a function that sets up its state and returns its view.

import { session } from "./data/session.js";
import { empty } from "./views/parts.js";
import { clubFrame } from "./views/frame.js";
import { tablesPage } from "./views/club/tables.js";
import { firstRunPage } from "./views/club/first-run.js";
import { playPage } from "./views/table/play.js";
import { atTable } from "./views/table/sitting.js";
import { tableFrame } from "./views/table/frame.js";

const CLUB_PAGES = {
  "": tablesPage,
};

const TABLE_PAGES = {
  "": playPage,
};

const lost = () => () => empty("There is no such page.");

let shown = {};
let sitting = null;

export function currentPage() {
  const address = `${session.me.token_id} ${session.club?.id} ${location.hash}`;
  if (shown.address !== address) {
    shown.leaving?.abort();
    const leaving = new AbortController();
    shown = { address, leaving, view: open(leaving.signal) };
  }
  return shown.view();
}

function open(signal) {
  const [path, search] = location.hash.slice(2).split("?");
  const [section, id, part = "", item] = path.split("/");
  const query = new URLSearchParams(search);
  const table = section === "tables" && /^[\w-]+$/.test(id ?? "") ? id : null;
  // It outlives a page, so that half-entered input survives a look at the scores.
  if (sitting?.id !== table || sitting.token !== session.me.token_id) {
    sitting?.stop();
    sitting = table && atTable(table);
  }
  if (!session.club) return firstRunPage();
  if (table) return tableFrame(sitting, part, () => (TABLE_PAGES[part] ?? lost)(sitting, item, signal));
  return clubFrame(section, (CLUB_PAGES[section] ?? lost)({ id, query, signal }));
}
