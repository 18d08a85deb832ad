// Choosing players in order of play, and adding newcomers to the club on the way.

import { post } from "../data/api.js";
import { clubPath, enterClub, session } from "../data/session.js";
import { button, notice } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/language.js";

const folded = (name) => name.trim().toLowerCase();
// Accents are the first thing that a hurried thumb leaves out.
const bare = (name) => folded(name).normalize("NFD").replace(/[\u0300-\u036f]/g, "");
const namesIn = (text) => text.split(",").flatMap((name) => name.trim() || []);
const MANY = 24;

/** The name of the player whom `typed` means, who is added to the club if need be. */
export async function member(typed) {
  const spelt = (way) => session.players.find((player) => [player.name, ...player.aliases].map(way).includes(folded(typed)));
  if (!spelt(folded)) await enterClub();
  const known = spelt(folded) ?? spelt(bare);
  if (known) return known.name;
  const { name } = await post(clubPath("/players"), { name: typed.trim() });
  await enterClub();
  return name;
}

/** Edits the list `seated` in place. `ready()` takes in a name that was typed and not yet added. */
export function seating(seated, notOffered = []) {
  let typed = "";
  let failure = null;
  // Names typed in quick succession take their seats in the order typed.
  const waiting = [];
  let adding = null;

  function ready() {
    waiting.push(...namesIn(typed));
    [typed, failure] = ["", null];
    adding ??= seatWaiting().finally(() => (adding = null));
    return adding;
  }

  /** A name that cannot be seated goes back into the field, with all those after it. */
  async function seatWaiting() {
    for (; waiting.length; waiting.shift()) {
      const [name] = waiting;
      try {
        const player = await member(name);
        if (seated.includes(player))
          throw new Error(t("{player} already has a seat. Take the name out, or add an initial if it is somebody else.", { player }));
        seated.push(player);
      } catch (error) {
        typed = [...waiting.splice(0), ...namesIn(typed)].join(", ");
        throw new Error(t("“{name}” was not added. {why}", { name, why: error.message }));
      }
    }
  }

  const add = () => ready().catch((error) => (failure = error.message));

  function onkeydown(event) {
    if (event.key !== "Enter") return null;
    event.preventDefault();
    return add();
  }

  function chip({ name }) {
    const place = seated.indexOf(name);
    function onclick() {
      if (place >= 0) return seated.splice(place, 1);
      // What was typed to find them is not a newcomer's name.
      if (bare(name).includes(bare(typed))) typed = "";
      return seated.push(name);
    }
    return h(
      "button.chip.seat",
      { key: name, "aria-pressed": place >= 0, onclick },
      place >= 0 && h("b", place + 1),
      h("span", name),
    );
  }

  function view() {
    const isOffered = ({ name, anonymised }) => seated.includes(name) || !(anonymised || notOffered.includes(name));
    const players = session.players.filter(isOffered);
    const matches = ({ name }) => seated.includes(name) || bare(name).includes(bare(typed));
    const shown = players.length > MANY ? players.filter(matches) : players;
    const oninput = (event) => (typed = event.target.value);
    const input = { value: typed, oninput, onkeydown, "aria-label": t("New player"), placeholder: t("New names") };
    return [
      shown.length > 0 && h(".chips", { role: "group", "aria-label": t("Players") }, shown.map(chip)),
      h(
        ".joined",
        h("input.input", { ...input, autocapitalize: "words", autocomplete: "off", enterkeyhint: "enter" }),
        button(t("Add"), add),
      ),
      failure && notice("bad", failure),
    ];
  }

  return { view, ready };
}
