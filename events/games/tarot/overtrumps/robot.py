"""Simulated Overtrumps players."""

from collections.abc import Iterable

from msgspec.structs import asdict, replace

from events.fields import Player
from events.games.actions import Action
from events.games.cards import SUITS
from events.games.robot import Offer
from events.games.tarot.overtrumps.actions import Bid, Contract, OvertrumpsResult, Terms
from events.games.tarot.overtrumps.auction import height
from events.games.tarot.overtrumps.declarations import holdings
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.overtrumps.results import LEAST_SLAM
from events.games.tarot.overtrumps.rules import ALL_POINTS, ANNOUNCEMENTS, SUITED_SCHEMES, OvertrumpsRules
from events.games.tarot.pack import IN_SUIT
from events.games.tarot.robot import TarotRobot

# The strength at which a player opens, and how much more each further five Bid Points take.
OPENING, RAISE = 44, 7


class OvertrumpsRobot(TarotRobot[OvertrumpsRules, OvertrumpsHand]):
    house_rules = (
        {"ranking": "rational", "fool_wins_slam": True, "slam_points": 100},
        {"margin_from": "target", "base_points": 15, "announcement_points": {"owl": 20}},
        {"schemes": ["overtrump", "no_trumps"], "base_points": 70},
    )

    def blank(self) -> OvertrumpsHand:
        return OvertrumpsHand.of(self.setting)

    def bid(self, hand: OvertrumpsHand, player: Player) -> Bid:
        rules, cards, chance = hand.rules, self.held(hand, player), self.chance
        scheme, levels = chance.choice(rules.schemes), rules.bid_levels()
        longest = max(SUITS, key=lambda suit: len(cards & IN_SUIT[suit]))
        level = levels[min(max(self.strength(player) - OPENING, 0) // RAISE, len(levels) - 1)]
        slam = chance.random() < 0.005
        return Bid(
            player=player,
            scheme=scheme,
            suit=longest if scheme in SUITED_SCHEMES else None,
            bid_points=0 if slam else level,
            slam=slam,
            announcements=(chance.choice(ANNOUNCEMENTS),) if chance.random() < 0.15 else (),
            declarations=holdings(cards),
        )

    def prepare(self, hand: OvertrumpsHand, offers: dict[str, Offer]) -> Action | None:
        if (discard := self.discard(hand, offers)) or not hand.speaker:
            return discard
        if not self.records_auction:
            return Contract(**asdict(self.bid(hand, self.strongest())))
        bid, bids = self.bid(hand, hand.speaker), hand.bids()
        higher = not bids or height(hand.rules, bid) > height(hand.rules, bids[-1])
        return bid if higher and self.strength(hand.speaker) >= OPENING else None

    def result(self, hand: OvertrumpsHand) -> Action:
        terms: Terms = hand.contract or self.bid(hand, self.strongest())
        target = ALL_POINTS if terms.slam else hand.rules.base_points + terms.bid_points
        points = min(max(target + self.chance.randint(-10, 16), 0), ALL_POINTS)
        result = OvertrumpsResult(
            points=points,
            failed=tuple(name for name in terms.announcements if self.chance.random() < 0.4),
            slam_made=points > LEAST_SLAM if terms.slam else None,
        )
        if hand.contract:
            return result
        return replace(
            result,
            declarer=terms.player,
            scheme=terms.scheme,
            suit=terms.suit,
            bid_points=terms.bid_points,
            slam=terms.slam or None,
            announcements=terms.announcements or None,
        )

    def expand_own(self, hand: OvertrumpsHand, player: Player, offer: Offer) -> Iterable[Action]:
        kind = Bid if offer["type"] == "bid" else Contract
        declarations = offer.get("declarations")
        for bidder in offer.get("players", [player]):
            for scheme in offer["schemes"]:
                bid = kind(
                    player=bidder,
                    scheme=scheme,
                    suit="H" if scheme in offer["suited_schemes"] else None,
                    declarations=declarations and tuple(declarations),
                )
                yield replace(bid, slam=offer["slam"], announcements=tuple(offer["announcements"]))
                for level in offer["bid_points"][:1] + offer["bid_points"][-1:]:
                    yield replace(bid, bid_points=level)
