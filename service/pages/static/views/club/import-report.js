import { playerNames, session } from "../../data/session.js";
import { barChart } from "../../lib/charts.js";
import { badge, button, disclosure, notice, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { day, listed, typed } from "../../lib/format.js";
import { t, tn } from "../../lib/language.js";
import { item, list } from "../parts.js";
import { moneyMoved } from "./withdrawing.js";

const MOST_LISTED = 200;
const MOST_NAMES_ASKED = 40;
const STATUSES = {
  new: t("New table"),
  extended: t("Carried on"),
  known: t("Imported before"),
  skipped: t("Skipped"),
};
const UNITS = { points: t("in points"), chips: t("in chips") };

export const addsSomething = (table) => ["new", "extended"].includes(table.status);

const newToTheClub = (names) => h("p", h("b", t("New to the club:")), " ", listed(names));

/** A preview, or a finished import. Only a preview can `answer` who a new name is. */
export function importReport(report, answer) {
  const { tables, new_players, totals, notes } = report;
  const total = ({ label, unit, hands, balances }) => {
    const lowWins = tables.some((table) => table.label === label && table.low_wins);
    const facts = [hands && tn("{count} hand", "{count} hands", hands), UNITS[unit], lowWins && t("lowest wins")];
    return h(
      ".stack",
      { class: { "low-wins": lowWins } },
      h("h3", t("{game}: {facts}", { game: label, facts: facts.filter(Boolean).join(", ") })),
      barChart(Object.entries(balances).map(([name, value]) => ({ name, value }))),
    );
  };
  const row = (table) =>
    item({
      title: table.label,
      detail: [table.played_at ? day(table.played_at) : t("No date"), table.hands && tn("{count} hand", "{count} hands", table.hands)]
        .filter(Boolean)
        .join(" · "),
      after: badge(
        table.amended && !addsSomething(table) ? t("Changed") : STATUSES[table.status],
        addsSomething(table) || table.amended ? "good" : null,
      ),
      href: table.id && `#/tables/${table.id}/scores`,
    });
  return [
    totals.map(total),
    stakes(report),
    new_players.length > 0 &&
      (answer ? newNames(report, answer) : newToTheClub(new_players)),
    notes.length > 0 &&
      h(
        "ul.story",
        { "aria-label": t("What was passed over") },
        notes.map((note) => h("li", note)),
      ),
    disclosure(tn("{count} table", "{count} tables", tables.length), list(tables.slice(0, MOST_LISTED).map(row))),
  ];
}

const inMoney = (rate) => `${typed(rate)} ${session.club.currency}`;

const spokenRate = ({ rate, unit }) =>
  unit === "chips" ? t("{money} a chip", { money: inMoney(rate) }) : t("{money} a point", { money: inMoney(rate) });

function stakes({ tables, money, paid }) {
  const touched = tables.filter((table) => addsSomething(table) || table.amended);
  if (!touched.length) return null;
  const rates = new Set(touched.filter((table) => table.rate).map(spokenRate));
  if (!rates.size) return h("p", h("b", t("No money is at stake.")), " ", t("The scores count in the statistics."));
  const unrated = touched.filter((table) => !table.rate).length;
  return [
    h(
      "p",
      h("b", t("For money, at {rates}.", { rates: listed([...rates]) })),
      " ",
      paid ? t("It counts as paid.") : t("It counts as owed."),
    ),
    unrated > 0 &&
      h("p", h("b", t("No money is at stake at {unrated} of the {all} tables.", { unrated, all: touched.length }))),
    moneyMoved(t("Won or lost"), money),
  ];
}

/** A sheet that has gained an evening is most likely played on the same terms. */
export function asBefore({ as_before: terms }, onTaken) {
  const said = [
    terms.name && t("the name {name}", { name: terms.name }),
    terms.rate && t("a rate of {money}", { money: inMoney(terms.rate) }),
    terms.low_wins && t("the lowest score winning"),
  ].filter(Boolean);
  return (
    said.length > 0 &&
    notice(
      "warn",
      h("p", t("This sheet was imported before with {terms}, but its new tables would not be.", { terms: listed(said) })),
      h("div", button(t("Do as before"), () => onTaken(terms), { kind: "small" })),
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
        label: t("{name} is", { name }),
        options: [{ value: null, label: t("A new player") }, ...others],
        value: null,
        onchange: same,
      }),
      match &&
        h(
          ".row",
          t("Or perhaps:"),
          button(t("{name} is {player}", { name, player: match }), () => same(match), { kind: "small" }),
        ),
    );
  };
  const hasAMatch = (name) => likely.some((offer) => offer.name === name);
  const rest = new_players.filter((name) => !hasAMatch(name));
  return notice(
    "warn",
    newToTheClub(new_players),
    new_players.filter(hasAMatch).map(one),
    rest.length > 0 && disclosure(t("Say who somebody is"), rest.slice(0, MOST_NAMES_ASKED).map(one)),
  );
}
