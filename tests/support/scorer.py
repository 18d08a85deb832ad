"""Somebody who keeps the score of French Tarot on a phone whose connection comes and goes."""

import re
from typing import NamedTuple

from playwright.sync_api import expect

from tests.support.pages import press, region

# Unlike Playwright's own outages, these let the page be reloaded, and can lose just an answer.
NETWORK = """
const reach = window.fetch;
window.fetch = async (address, options) => {
  const losesAnswer = localStorage.network === "failing" && address.endsWith("/actions");
  if (losesAnswer) await reach(address, options);
  if (losesAnswer) localStorage.network = "down";
  if (localStorage.network === "down") throw new TypeError("Failed to fetch");
  return reach(address, options);
};"""

# In one go and between two drawings, so that what it reads is what was on the screen when it saved.
FORM = """async (taps) => {
  const panel = document.querySelector("[aria-label='This hand']");
  const chips = (group) => [...panel.querySelectorAll(`[role=group][aria-label='${group}'] button`)];
  const named = (text) => [...panel.querySelectorAll("button")].find((one) => one.textContent.endsWith(text));
  const shown = [named(" deals").textContent.split(" ")[0], chips("Declarer").map((one) => one.textContent)];
  if (!taps) return shown;
  for (const [group, place] of Object.entries(taps.chips)) await chips(group)[place].click();
  const points = panel.querySelector("[aria-label=Points]");
  points.value = taps.points;
  await points.dispatchEvent(new Event("input"));
  named("Save result").click();
  return shown;
}"""

UNSENT = """() => Object.keys(localStorage).filter((key) => key.includes("outbox/")).length"""


class Form(NamedTuple):
    dealer: str
    players: set[str]


class Scorer:
    def __init__(self, phone, club, table):
        self.page, self.api, self.table = phone(club.recorder, table), club.owner, table
        self.page.add_init_script(NETWORK)
        self.page.evaluate(f"() => {{ {NETWORK} }}")
        self.panel, self.held = region(self.page, "This hand"), self.page.locator(".held")
        expect(self.panel).to_be_visible()

    def network(self, state):
        """ "up", "down", or "failing": down from the moment that the next entry has arrived."""
        self.page.evaluate("(state) => (localStorage.network = state)", state)

    def reload(self):
        self.page.reload()
        expect(self.panel).to_be_visible()

    def form(self):
        dealer, players = self.page.evaluate(FORM)
        return Form(dealer, set(players))

    def seated(self):
        """The five who are dealt in, and whoever the form says sits out."""
        return sorted(
            self.form().players
            | set(re.findall(r"[A-Z]\w+", " ".join(self.panel.locator(".game-head .hint").all_inner_texts())))
        )

    def version(self):
        """Of the table as this phone last read it."""
        copy = f"casekeeper/copy/table/{self.table.split('/')[-1]}"
        return self.page.evaluate("(copy) => JSON.parse(localStorage[copy]).table.version", copy)

    def can_undo(self):
        return self.page.get_by_role("button", name="Undo").is_enabled()

    def save(self, points, declarer=0, partner=1):
        """A Garde with two oudlers, at a table of five. Gives the form, and who was tapped on it."""
        chips = {"Declarer": declarer, "Contract": 1, "Partner": partner, "Oudlers": 2}
        dealer, players = self.page.evaluate(FORM, {"chips": chips, "points": points})
        return Form(dealer, set(players)), players[declarer], players[partner]

    def undo(self):
        """What the page says that it is taking back."""
        press(self.page, "Undo")
        return self.page.locator(".toast").inner_text()

    def choose_dealer(self, player):
        self.panel.get_by_role("button", name=re.compile(" deals$")).click()
        press(self.page.get_by_role("group", name="Dealer"), player)
        press(self.page, "Done")
        expect(self.panel.get_by_role("button", name=f"{player} deals")).to_be_visible()

    def joins(self, player, after=None):
        self._on_the_table_tab("Somebody joins", player, "Seat them", after)

    def leaves(self, player):
        self._on_the_table_tab("Somebody leaves", player, "Free the seat")

    def _on_the_table_tab(self, errand, player, submit, after=None):
        self.page.evaluate("(to) => (location.hash = to)", f"{self.table}/manage")
        press(self.page, errand)
        sheet = self.page.get_by_role("dialog")
        press(sheet, player)
        if after:
            sheet.get_by_role("combobox").select_option(label=f"After {after}")
        press(sheet, submit)
        expect(sheet).to_be_hidden()
        self.page.evaluate("(to) => (location.hash = to)", self.table)
        expect(self.panel).to_be_visible()

    def is_held(self):
        """Waits until every entry has been sent and shown, or else until one is held."""
        self.page.wait_for_function(f"() => document.querySelector('.held') || !({UNSENT})()", polling=20)
        return self.held.count() > 0

    def hands(self):
        """Those that the server has, in order of play, once it has every entry."""
        assert not self.is_held(), self.held.inner_text()
        hands = self.api.get(f"{self.table}/report")["hands"]
        standing = (hand for hand in hands if hand["status"] != "void")
        return sorted(standing, key=lambda hand: (hand["slot"], hand["place"]))


def people(hand):
    return Form(hand["dealer"], set(hand["players"]))
