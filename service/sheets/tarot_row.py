"""One row of a French Tarot sheet, as the fields of a `result`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from events.games.tarot.french.rules import ALL_POINTS
from events.languages import message
from events.refusal import Refusal
from service.sheets import tarot_terms as terms
from service.sheets.answers import Answers, ask
from service.sheets.frame import Column
from service.sheets.grid import fault, on_line, quoted
from service.sheets.headings import Role, plain
from service.sheets.names import Aliases
from service.sheets.numbers import Number
from service.sheets.tables import Json
from service.sheets.tarot_terms import meaning, words

# The least that a side holds after taking every trick, unless the dog is the other side's: all but the Fool.
LEAST_IN_A_SLAM = ALL_POINTS - 4
LIST = re.compile(r"\s*(?:[,;/+&|\n]|\s(?:et|and|-)\s)\s*")

Cells = dict[Role | None, list[tuple[Column, str]]]


@dataclass(frozen=True)
class TarotRow:
    """`cells` holds those that are not empty."""

    line: int
    cells: Cells
    players: list[str]
    answers: Answers
    aliases: Aliases

    def result(self, value_of: dict[str, Number]) -> Json:
        declarer = self._player(self._needed("declarer"))
        contract = meaning(terms.CONTRACTS, self._needed("contract"))
        if not contract:
            raise self._not(self._needed("contract"), "contract")
        partner = self._said("partner")
        alone = not partner or terms.ALONE.fullmatch(words(partner)) or self._player(partner) == declarer
        attack = [declarer] if alone else [declarer, self._player(partner)]
        if len(attack) > 1 and len(self.players) != 5:
            raise fault(self.line, message("sheet.partner_without_five", players=len(self.players)))
        field, points = self._points(value_of)
        slam, announced = self._slam(points if field == "points" else ALL_POINTS - points, contract)
        optional = {
            "partner": None if alone else attack[1],
            "petit_au_bout": self._petit(attack),
            "slam": slam,
            "slam_announced": announced,
            "handfuls": list(self._handfuls(attack)),
            "miseres": list(self._miseres()),
        }
        return {
            "type": "result",
            "players": self.players,
            "declarer": declarer,
            "contract": contract,
            # A half is exact in binary, and JSON has no other way to write it.
            field: points if isinstance(points, int) else float(points),
            "oudlers": self._oudlers(value_of),
            **{name: value for name, value in optional.items() if value},
        }

    def _not(self, cell: str, what: str, **facts: object) -> Refusal:
        return fault(self.line, message(f"sheet.tarot_not_{what}", cell=quoted(cell), **facts))

    def _needed(self, role: Role) -> str:
        if role not in self.cells:
            raise fault(self.line, message("sheet.hand_lacks", what=message(f"sheet.role_{role}")))
        return self.cells[role][0][1]

    def _all_said(self, role: Role) -> list[tuple[Column, str]]:
        """The cells that say more than "no"."""
        cells = self.cells.get(role, [])
        return [
            (column, cell)
            for column, cell in cells
            if cell in self.players or not terms.NO.fullmatch(words(cell))
        ]

    def _said(self, role: Role) -> str:
        return next((cell for _, cell in self._all_said(role)), "")

    def _find(self, cell: str) -> str | None:
        """The player whom a cell names; accents are forgiven where that confuses nobody."""
        cell = self.aliases.meant(cell)
        for spelling in (str.casefold, plain):
            found = [player for player in self.players if spelling(player) == spelling(cell)]
            if len(found) == 1 and spelling(cell):
                return found[0]
        return None

    def _player(self, cell: str) -> str:
        if player := self._find(cell):
            return player
        detail = message("sheet.not_among", name=quoted(cell), players=self.players)
        raise fault(self.line, detail, "unknown_player")

    def _points(self, value_of: dict[str, Number]) -> tuple[str, Number]:
        role: Role = (
            "defence_points" if "defence_points" in self.cells and "points" not in self.cells else "points"
        )
        points = value_of.get(cell := self._needed(role))
        if points is None or not 0 <= points <= ALL_POINTS or points * 2 % 1:
            raise self._not(cell, "points", most=ALL_POINTS)
        if role == "points" and "defence_points" in self.cells:
            total = points + value_of.get(self._needed("defence_points"), ALL_POINTS - points)
            if total != ALL_POINTS:
                raise fault(self.line, message("sheet.points_not_the_packs", total=total, pack=ALL_POINTS))
        return role, points

    def _oudlers(self, value_of: dict[str, Number]) -> int:
        cell = self._needed("oudlers")
        if value_of.get(cell) in (0, 1, 2, 3):
            return int(value_of[cell])
        if terms.NO_OUDLER.fullmatch(words(cell)):
            return 0
        if count := re.fullmatch(r"([1-3]) (bouts?|oudlers?)", words(cell)):
            return int(count[1])
        named = set(words(cell).split()) - {"et", "and", "le", "l", "the"}
        if 0 < len(named) <= 3 and all(map(terms.OUDLERS.fullmatch, named)):
            return len(named)
        raise self._not(cell, "oudlers")

    def _petit(self, attack: list[str]) -> str | None:
        if not (cell := self._said("petit_au_bout")):
            return None
        if player := self._find(cell):
            return "attack" if player in attack else "defence"
        if side := {"10": "attack", "-10": "defence", "-1": "defence"}.get(cell) or meaning(
            terms.SIDES, cell
        ):
            return side
        if not terms.YES.fullmatch(words(cell)):
            raise self._not(cell, "side")
        if not self.answers.petit_yes:
            detail = on_line(self.line, message("sheet.ask_petit", cell=quoted(cell)))
            raise ask("petit_yes", detail, list(terms.SIDES), "attack", line=self.line)
        return self.answers.petit_yes

    def _slam(self, points: Number, contract: str) -> tuple[str | None, bool]:
        announced = self._said("slam_announced")
        if announced and not terms.YES.fullmatch(words(announced)) and not self._find(announced):
            raise self._not(announced, "yes_or_no")
        if not (cell := self._said("slam")):
            side, said = "?" if announced and "slam" not in self.cells else None, False
        elif meant := meaning(terms.SLAMS, cell):
            side, said = meant
        else:
            raise self._not(cell, "slam")
        if side == "?" and points == ALL_POINTS:
            side = "attack"
        elif side == "?" and points < LEAST_IN_A_SLAM and contract != "garde_contre":
            side = None
        elif side == "?":
            raise fault(self.line, message("sheet.slam_unclear"))
        return side, said or bool(announced)

    def _handfuls(self, attack: list[str]) -> Iterator[Json]:
        """Whoever showed a handful, it scores the same; one with no name goes to its side's first player."""
        first_of = {"attack": attack[0], "defence": next(p for p in self.players if p not in attack)}
        sizes, holders, unsized = list[str](), list[str](), ""
        for column, cell in self._all_said("handful"):
            heading = plain(column.heading).split()
            for part in filter(None, LIST.split(cell)):
                said = [terms.HANDFUL_POINTS.get(word, word) for word in words(part).split()]
                sizes += [terms.HANDFULS[word] for word in said + heading if word in terms.HANDFULS][:1]
                rest = " ".join(
                    word for word in said if word not in (*terms.HANDFULS, *terms.HANDFUL_FILLERS)
                )
                side = meaning(terms.SIDES, rest) or meaning(terms.SIDES, " ".join(heading[-1:]))
                if holder := self._find(rest) or (side and first_of[side]):
                    holders.append(holder)
                elif terms.YES.fullmatch(rest):
                    unsized = part
                elif rest:
                    raise self._not(part, "handful")
        if len(holders) > len(sizes) or (unsized and not sizes):
            raise fault(self.line, message("sheet.handful_size"))
        for size, holder in zip_longest(sizes, holders, fillvalue=attack[0]):
            yield {"player": holder, "size": size}

    def _miseres(self) -> Iterator[str]:
        for _, cell in self._all_said("misere"):
            yield from map(self._player, filter(None, LIST.split(cell)))
