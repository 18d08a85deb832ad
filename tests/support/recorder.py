"""Somebody who records a table with a phone, knowing the controls only by their accessible names."""

import re

from tests.support.api import eventually

SUITS = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
COURTS = {"A": "Ace", "J": "Jack", "C": "Cavalier", "Q": "Queen", "K": "King"}


def card_name(card):
    if card == "FOOL":
        return "The Fool"
    if card[0] == "T":
        return f"Trump {card[1:]}"
    return f"{COURTS.get(card[:-1], card[:-1])} of {SUITS[card[-1]]}"


class Recorder:
    def __init__(self, phone, club, table, at=""):
        self.page, self.api, self.table = phone(club.recorder, table + at), club.owner, table
        self.taps = 0

    @property
    def top(self):
        """The sheet that is open, or else the page."""
        return self.page.locator("dialog[open], main:not(body:has(dialog) *)").last

    def button(self, name, within=None):
        """A name may go on after a comma or a colon, or with a chip's hint."""
        scope = self.top.get_by_role("group", name=within, exact=True) if within else self.top
        return scope.get_by_role(
            "button", name=re.compile(rf"^{re.escape(name)}($|\s?[,:]| (needs|paix|\d))")
        )

    def tap(self, *names, within=None):
        for name in names:
            # As a click, since two touches this close together would count as one double tap.
            self.button(name, within).click()
            self.taps += 1

    def choose(self, **choices):
        """`choose(Bid_Points="20")` taps 20 under Bid Points."""
        for group, name in choices.items():
            self.tap(name, within=group.replace("_", " "))

    def cards(self, cards):
        self.tap(*map(card_name, cards.split()))

    def type(self, label, text):
        self.top.get_by_label(label, exact=True).fill(str(text))

    def hand(self, number=1):
        """The hand as the server has it, once it is over."""

        def finished():
            hands = self.api.get(f"{self.table}/report")["hands"][number - 1 : number]
            return next((hand for hand in hands if hand["status"] != "open"), None)

        return eventually(finished)
