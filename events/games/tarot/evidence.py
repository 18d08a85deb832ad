"""Puts what was recorded and what people remember into the order in which it happened."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from events.fields import Player
from events.games.actions import Action, Result
from events.games.cards import require_count
from events.games.tarot.actions import PlayCard, PlayTrick, Speech, TarotDeal
from events.games.tarot.pack import UNKNOWN
from events.languages import message
from events.refusal import Refusal

# A card, and who played it if that was said.
Laid = tuple[Player | None, str]


class Testimony:
    """Accumulates accounts of one hand. They may overlap, leave gaps and come in any order."""

    def __init__(self, seats: int, size: int) -> None:
        self.seats = seats
        self.size = size
        self.dealt = False
        self.hands: dict[Player, tuple[str, ...]] = {}
        self.auction: list[Speech] = []
        # The discard and the like: the latest of each kind by each player.
        self.preliminaries: dict[tuple[str, Player | None], Action] = {}
        # By position: how many cards had been played before.
        self.cards: dict[int, Laid] = {}
        self._position = 0
        # A `deal` starts a fresh account, whose auction and cards replace those that they contradict.
        self._fresh_auction = self._fresh_cards = False

    def hear(self, actions: Iterable[Action]) -> None:
        run: list[PlayCard | PlayTrick] = []
        for action in actions:
            numbered = isinstance(action, PlayTrick) and action.number
            if numbered or isinstance(action, TarotDeal):
                self._lay(run)
                run = []
            match action:
                case PlayTrick(number=int(number)):
                    if number > self.size:
                        raise Refusal(
                            "invalid_action", message("tarot.no_such_trick", trick=number, size=self.size)
                        )
                    self._lay([action], (number - 1) * self.seats)
                case PlayCard() | PlayTrick():
                    run.append(action)
                case TarotDeal():
                    self._deal(action)
                case Speech():
                    self._speak(action)
                case Result():
                    raise Refusal("invalid_action", message("tarot.evidence_is_no_result"))
                case _:
                    self.preliminaries[occasion(action)] = action
        self._lay(run)

    def tricks(self) -> Iterator[tuple[int, list[Laid]]]:
        """Each trick's number and cards, in order."""
        for index in sorted({position // self.seats for position in self.cards}):
            positions = range(index * self.seats, (index + 1) * self.seats)
            yield index + 1, [self.cards[position] for position in positions if position in self.cards]

    def _deal(self, deal: TarotDeal) -> None:
        self.dealt = self._fresh_auction = self._fresh_cards = True
        self.hands |= deal.hands or {}
        self._position = next(position for position in count() if position not in self.cards)

    def _speak(self, said: Speech) -> None:
        # Bids replace a `contract`, but a `contract` leaves the bids, which hold the declarations.
        if not said.final and (self._fresh_auction or any(earlier.final for earlier in self.auction)):
            self.auction = []
        self._fresh_auction = False
        self.auction.append(said)

    def _lay(self, run: Sequence[PlayCard | PlayTrick], start: int | None = None) -> None:
        """Consecutive cards."""
        if not run:
            return
        position = self._start([laid for action in run for laid in _laid(action)]) if start is None else start
        for action in run:
            if isinstance(action, PlayTrick):
                require_count(action.cards, self.seats, message("tarot.a_trick"))
                if position % self.seats:
                    raise Refusal(
                        "wrong_phase", message("tarot.trick_started", trick=position // self.seats + 1)
                    )
                self._require_same_leader(position, action)
            for laid in _laid(action):
                self._place(position, laid)
                position += 1
        self._position = position
        self._fresh_cards = False

    def _start(self, cards: Sequence[Laid]) -> int:
        """Unnumbered cards go on from the last ones, unless a card that is already known places them."""
        positions = {card: position for position, (_, card) in self.cards.items() if card != UNKNOWN}
        starts = (positions[card] - offset for offset, (_, card) in enumerate(cards) if card in positions)
        return next((start for start in starts if start >= 0 and not start % self.seats), self._position)

    def _require_same_leader(self, start: int, trick: PlayTrick) -> None:
        """Or else a card that only one of two accounts has would pass to another player."""
        earlier = [self.cards.get(start + place, (None, "")) for place in range(self.seats)]
        has_gaps = UNKNOWN in (*trick.cards, *(card for _, card in earlier))
        if has_gaps and (leader := earlier[0][0]) and trick.leader not in (None, leader):
            number = start // self.seats + 1
            said = message("tarot.other_leader", trick=number, known=leader, given=trick.leader)
            raise Refusal("out_of_turn", said, trick=number, leader=leader)

    def _place(self, position: int, laid: Laid) -> None:
        number = position // self.seats + 1
        if number > self.size:
            raise Refusal("wrong_phase", message("tarot.evidence_after_last_trick"))
        player, card = self.cards.get(position, laid)
        if UNKNOWN in (card, laid[1]):
            card = laid[1] if card == UNKNOWN else card
            laid = laid[0], card
        if card != laid[1] and not self._fresh_cards:
            raise Refusal(
                "duplicate_card", message("tarot.other_card", trick=number, known=card, given=laid[1])
            )
        self.cards[position] = (laid[0] or player, card) if card == laid[1] else laid


def occasion(action: Action) -> tuple[str, Player | None]:
    """Two preliminaries of one kind by one player are two accounts of the same thing."""
    return action.kind(), getattr(action, "player", None)


def _laid(action: PlayCard | PlayTrick) -> list[Laid]:
    if isinstance(action, PlayCard):
        return [(action.player, action.card)]
    return [(None if place else action.leader, card) for place, card in enumerate(action.cards)]
