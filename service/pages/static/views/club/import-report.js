import { playerNames, session } from "../../data/session.js";
import { barChart } from "../../lib/charts.js";
import { badge, button, disclosure, notice, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed, plural } from "../../lib/format.js";
import { item, list } from "../parts.js";
import { moneyMoved } from "./withdrawing.js";

const MOST_LISTED = 200;
const MOST_NAMES_ASKED = 40;
const STATUSES = { new: "New", extended: "Carried on", known: "Imported before", skipped: "Skipped" };

export const addsSomething = (table) => ["new", "extended"].includes(table.status);

/** A preview, or a finished import. Only a preview can `answer` who a new name is. */
export function importReport(report, answer) {
  const { tables, new_players, totals, notes } = report;
  const total = ({ label, unit, hands, balances }) => {
    const lowWins = tables.some((table) => table.label === label && table.low_wins);
    return h(
      ".stack",
      { class: { "low-wins": lowWins } },
      h("h3", `${label}: ${hands ? `${plural(hands, "hand")}, ` : ""}in ${unit}${lowWins ? ", lowest wins" : ""}`),
      barChart(Object.entries(balances).map(([name, value]) => ({ name, value }))),
    );
  };
  const row = (table) =>
    item({
      title: table.label,
      detail: [table.played_at ? day(table.played_at) : "No date", table.hands && plural(table.hands, "hand")]
        .filter(Boolean)
        .join(" · "),
      after: badge(
        table.amended && !addsSomething(table) ? "Changed" : STATUSES[table.status],
        addsSomething(table) || table.amended ? "good" : null,
      ),
      href: table.id && `#/tables/${table.id}/scores`,
    });
  return [
    totals.map(total),
    stakes(report),
    new_players.length > 0 &&
      (answer ? newNames(report, answer) : h("p", h("b", "New to the club: "), listed(new_players))),
    notes.length > 0 &&
      h(
        "ul.story",
        { "aria-label": "What was passed over" },
        notes.map((note) => h("li", note)),
      ),
    disclosure(plural(tables.length, "table"), list(tables.slice(0, MOST_LISTED).map(row))),
  ];
}

function stakes({ tables, money, paid }) {
  const touched = tables.filter((table) => addsSomething(table) || table.amended);
  if (!touched.length) return null;
  const rates = new Set(
    touched.flatMap(({ rate, unit }) => (rate ? `${rate} ${session.club.currency} a ${unit.slice(0, -1)}` : [])),
  );
  if (!rates.size) return h("p", h("b", "No money is at stake. "), "The scores count in the statistics.");
  const unrated = touched.filter((table) => !table.rate).length;
  return [
    h("p", h("b", `For money, at ${listed([...rates])}. `), paid ? "It counts as paid." : "It counts as owed."),
    unrated > 0 && h("p", h("b", `No money is at stake at ${unrated} of the ${touched.length} tables.`)),
    moneyMoved("Won or lost", money),
  ];
}

/** A sheet that has gained an evening is most likely played on the same terms. */
export function asBefore({ as_before: terms }, onTaken) {
  const said = [
    terms.name && `the name ${terms.name}`,
    terms.rate && `a rate of ${terms.rate} ${session.club.currency}`,
    terms.low_wins && "the lowest score winning",
  ].filter(Boolean);
  return (
    said.length > 0 &&
    notice(
      "warn",
      h("p", `This sheet was imported before with ${listed(said)}, but its new tables would not be.`),
      h("div", button("Do as before", () => onTaken(terms), { kind: "small" })),
    )
  );
}

function newNames({ new_players, likely }, answer) {
  const one = (name) => {
    const same = (player) => answer("aliases", { [name]: player });
    const match = likely.find((offer) => offer.name === name)?.player;
    const others = [...playerNames(), ...new_players.filter((other) => other !== name)];
    return h(
      ".stack.tight",
      { key: name },
      select({
        label: `${name} is`,
        options: [{ value: null, label: "A new player" }, ...others],
        value: null,
        onchange: same,
      }),
      match && h(".row", "Or perhaps:", button(`${name} is ${match}`, () => same(match), { kind: "small" })),
    );
  };
  const hasAMatch = (name) => likely.some((offer) => offer.name === name);
  const rest = new_players.filter((name) => !hasAMatch(name));
  return notice(
    "warn",
    h("p", h("b", "New to the club: "), listed(new_players)),
    new_players.filter(hasAMatch).map(one),
    rest.length > 0 && disclosure("Say who somebody is", rest.slice(0, MOST_NAMES_ASKED).map(one)),
  );
}
