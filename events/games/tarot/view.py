"""A tarot hand as plain data, for pages."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from msgspec import to_builtins
from msgspec.structs import asdict

from events.games.actions import Action, Result
from events.games.outcome import Finding, Proof
from events.games.tarot.deduction import Knowledge
from events.games.tarot.pack import PACK, in_order
from events.games.tarot.tricks import Trick


def terms(action: Action) -> dict[str, Any]:
    """The fields that a game has added to an action, defaults included."""
    return {
        name: _plain(value) for name, value in asdict(action).items() if name not in Result.__struct_fields__
    }


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return float(value) if isinstance(value, Decimal) else to_builtins(value)


def table_view(known: Knowledge) -> dict[str, Any]:
    hand = known.hand
    tricks = [_trick(trick) for trick in hand.tricks_so_far()]
    winners = [trick.winner for trick in hand.tricks]
    in_progress: dict[str, Any] = {"number": hand.number, "leader": hand.leader, "plays": [], "winner": None}
    return {
        "phase": hand.phase,
        "turn": hand.turn,
        "players": list(hand.players),
        "trick_count": hand.size,
        "auction": [{"type": said.kind(), **terms(said)} for said in hand.auction],
        "declarer": hand.declarer,
        "contract": terms(hand.contract) if hand.contract else None,
        "hands": {
            player: list(in_order(known.had[player] - known.gone))
            for player in hand.players
            if player in hand.hands
        },
        "discarder": hand.discarder,
        "discard": list(in_order(known.discard())),
        "tricks": tricks,
        "trick": (tricks[-1] if hand.table else in_progress) if hand.phase == "play" else None,
        "tricks_won": {player: winners.count(player) for player in hand.players},
        "unplayed": list(in_order(PACK - known.gone)),
    }


def _trick(trick: Trick) -> dict[str, Any]:
    return {
        "number": trick.number,
        "leader": trick.players[0],
        "plays": [{"player": player, "card": card} for player, card in trick.plays()],
        "winner": trick.winner,
    }


def marked(tricks: Sequence[dict[str, Any]], findings: Sequence[Finding]) -> list[dict[str, Any]]:
    """Gives each play its `fault`, a rule or null, and the numbers of the tricks whose fault it `proves`."""
    return [
        {**trick, "plays": [play | _marks(trick["number"], play, findings) for play in trick["plays"]]}
        for trick in tricks
    ]


def _marks(number: int, play: dict[str, Any], findings: Sequence[Finding]) -> dict[str, Any]:
    own = [finding for finding in findings if finding.player == play["player"] and finding.trick]
    return {
        "fault": next((finding.rule for finding in own if finding.trick == number), None),
        "proves": [finding.trick for finding in own if finding.proof == Proof(play["card"], number)],
    }
