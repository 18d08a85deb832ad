"""The state of a tarot hand. Each game adds its house rules and says who takes a trick."""

from typing import ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from events.fields import Player
from events.games.cards import FOOL
from events.games.outcome import Finding, TrickTaken
from events.games.tarot.actions import Bidding, Speech, TarotResult
from events.games.tarot.pack import UNKNOWN
from events.games.tarot.tricks import Trick
from events.languages import message
from events.refusal import Refusal

Phase = Literal["deal", "auction", "call", "play", "over"]
Deed = Literal["speak", "call", "dog", "discard", "slam", "handful", "play", "result"]


class Hand(Struct, frozen=True, kw_only=True):
    # A trump must beat the best trump in the trick if it can.
    overtrumping: ClassVar[bool] = False
    # A trump is discarded only when there is no other choice.
    keeps_trumps: ClassVar[bool] = False

    players: tuple[Player, ...]
    # The number of tricks, and of cards that are left out of them.
    size: int
    spare: int
    phase: Phase = "deal"

    # Cards as far as they were recorded; `Knowledge` has what follows from them.
    hands: dict[Player, tuple[str, ...]] = {}
    shown: dict[Player, tuple[str, ...]] = {}
    dog: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    # Who holds the spare cards. With nobody, they lie in the dog.
    discarder: Player | None = None

    auction: tuple[Speech, ...] = ()
    speaker: Player | None = None
    contract: Bidding | None = None

    tricks: tuple[Trick, ...] = ()
    # The trick in progress. Only evidence skips numbers or leaves the leader unknown.
    number: int = 1
    leader: Player | None = None
    table: tuple[str, ...] = ()

    faults: tuple[Finding, ...] = ()
    # As reported, completed from what had been recorded.
    result: TarotResult | None = None

    # What the games differ in

    def next_speaker(self) -> Player | None:
        """Who speaks after `auction`; nobody when it is over."""
        raise NotImplementedError

    def contracted(self, contract: Bidding) -> Self:
        """The hand as the auction leaves it."""
        raise NotImplementedError

    def winner(self, players: tuple[Player, ...], cards: tuple[str, ...]) -> Player | None:
        """Who takes the trick in progress."""
        raise NotImplementedError

    def barred_leads(self) -> frozenset[str]:
        return frozenset()

    def partner(self) -> Player | None:
        """Who plays with the declarer, as far as is known."""
        return None

    def shows_discard(self, player: Player) -> bool:
        """Whether what the player has shown may include a discarded trump, if they have all the Kings."""
        return False

    # What follows from the state

    @property
    def declarer(self) -> Player | None:
        return self.contract.player if self.contract else None

    @property
    def turn(self) -> Player | None:
        if self.phase == "play":
            return self.round_from(self.leader)[len(self.table)] if self.leader else None
        return self.declarer if self.phase == "call" else self.speaker

    @property
    def begun(self) -> bool:
        return bool(self.tricks or self.table)

    @property
    def played_out(self) -> bool:
        return len(self.tricks) == self.size and all(
            trick.winner and UNKNOWN not in trick.cards for trick in self.tricks
        )

    @property
    def finished(self) -> bool:
        """Whether there is something to score."""
        return self.contract is not None and (self.result is not None or self.played_out)

    def fool_player(self) -> Player | None:
        """Who played the Fool, unless to the last trick, where it is lost."""
        return next(filter(None, (trick.player_of(FOOL) for trick in self.tricks[:-1])), None)

    def attackers(self) -> tuple[Player, ...]:
        """The declarer's side, the declarer first."""
        return tuple(player for player in (self.declarer, self.partner()) if player)

    def defenders(self) -> tuple[Player, ...]:
        attackers = self.attackers()
        return tuple(player for player in self.players if player not in attackers)

    def sweeping(self, side: tuple[Player, ...], leader: Player) -> bool:
        """Whether `side` leads to the last trick, having won all the others."""
        won = sum(trick.winner in side for trick in self.tricks)
        return leader in side and won == self.size - 1

    def round_from(self, player: Player) -> tuple[Player, ...]:
        seat = self.players.index(player)
        return self.players[seat:] + self.players[:seat]

    def dealt_to(self, player: Player) -> int:
        return self.size + self.spare * (player == self.discarder)

    def highest_bid(self) -> Bidding | None:
        return next((said for said in reversed(self.auction) if isinstance(said, Bidding)), None)

    def tricks_so_far(self) -> tuple[Trick, ...]:
        """With the one in progress."""
        if not (self.table and self.leader):
            return self.tricks
        return (*self.tricks, Trick(self.number, self.round_from(self.leader), self.table))

    def require_phase(self, deed: Deed, *phases: Phase) -> None:
        if self.phase not in phases:
            stage = message(f"tarot.stage.{self.phase}")
            raise Refusal(
                "wrong_phase", message("tarot.not_now", deed=message(f"tarot.deed.{deed}"), stage=stage)
            )

    def require_before_play(self, deed: Deed, *phases: Phase) -> None:
        self.require_phase(deed, *phases)
        if self.begun:
            raise Refusal("wrong_phase", message("tarot.play_has_begun", deed=message(f"tarot.deed.{deed}")))

    def require_speaker(self, said: Speech) -> None:
        self.require_phase("speak", "auction")
        if said.player != self.speaker and not said.final:
            raise Refusal(
                "out_of_turn", message("tarot.not_the_speaker", due=self.speaker, player=said.player)
            )

    # Steps

    def after_speaking(self, said: Speech) -> Self:
        hand = replace(self, auction=(*self.auction, said))
        speaker = None if said.final else hand.next_speaker()
        if speaker:
            return replace(hand, speaker=speaker)
        winning = hand.highest_bid()
        hand = replace(hand, speaker=None, phase="over")
        return hand.contracted(winning) if winning else hand

    def after_playing(
        self, player: Player | None, cards: tuple[str, ...], taken: TrickTaken | None = None
    ) -> Self:
        """`player` laid the first of `cards`, and the others follow in turn. `taken` is as it was stored."""
        leader = taken.leader if taken else self.leader if self.table or not player else player
        table = self.table + cards
        if len(table) < len(self.players) or not leader:
            return replace(self, leader=leader, table=table)
        players = self.round_from(leader)
        winner = taken.winner if taken else None if UNKNOWN in table else self.winner(players, table)
        return replace(
            self,
            tricks=(*self.tricks, Trick(self.number, players, table, winner)),
            number=self.number + 1,
            leader=winner,
            table=(),
        )
