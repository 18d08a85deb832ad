from collections import Counter
from random import Random

import pytest

from events.games.abstrac.game import Abstrac
from events.games.abstrac.hand import Hand
from events.games.abstrac.rules import AbstracDeal, AbstracResult, AbstracRules, Choose, Take
from events.games.abstrac.scoring import pack
from events.games.abstrac.solver import margins
from events.games.study import Setting, Transcript
from events.ledger.transfers import net
from events.wording import say

GAME = Abstrac()
PLAYERS = ("Ben", "Ann")
HOUSE_RULES = [AbstracRules(), AbstracRules(joker=True), AbstracRules(misere=False)]


def played(rules, seed, pick):
    """A shuffled row, with Ben playing first and `pick` choosing each count."""
    setting, cards = Setting(rules, PLAYERS), pack(rules.joker)
    opening = [
        AbstracDeal(row=tuple(Random(seed).sample(cards, len(cards)))),
        Choose(player="Ben", play="first"),
    ]
    hand, moves = GAME.start(setting), []
    while hand.phase != "over":
        action = opening.pop(0) if opening else Take(player=hand.to_act, count=pick(hand))
        moves.append((action, GAME.decide(hand, action)))
        hand = GAME.evolve(hand, *moves[-1])
    paid = net(moves[-1][1].transfers)
    return Transcript(setting, tuple(moves), (), {player: paid.get(player, 0) for player in PLAYERS}, ())


def at_random(seed):
    chance = Random(seed)
    return lambda hand: chance.choice(hand.counts)


def by_every_line(hand):
    """What `margins` should say, from nothing but the rules."""
    found = {}
    for count in hand.counts:
        take = Take(player=hand.to_act, count=count)
        outcome = GAME.decide(hand, take)
        if outcome.ends:
            found[count] = sum(t.amount if t.target == take.player else -t.amount for t in outcome.transfers)
        else:
            found[count] = -max(by_every_line(GAME.evolve(hand, take, outcome)).values())
    return found


@pytest.mark.parametrize("seed", range(12))
def test_the_search_equals_trying_every_line(seed):
    transcript = played(HOUSE_RULES[seed % 3], seed, at_random(seed))
    endings = [hand for hand, _, _ in GAME.walk(transcript) if 0 < len(hand.row) <= 10]
    assert [margins(hand) for hand in endings] == [by_every_line(hand) for hand in endings]


def test_the_search_plays_for_misere_only_where_it_pays():
    ours, row = ("9S", "9H", "10D", "10C", "KS"), ("KH", "KD", "JOKER", "AS")
    theirs = tuple(card for card in pack(joker=True) if card not in ours + row)
    with_it, without = (
        Hand(AbstracRules(joker=True, misere=misere), PLAYERS, "take", row, (ours, theirs))
        for misere in (True, False)
    )
    assert margins(with_it) == by_every_line(with_it)
    assert margins(without) == by_every_line(without)
    assert margins(with_it)[1] > 0 > margins(without)[1]


def test_best_play_gives_nothing_away_and_scores_what_was_foretold():
    def best(hand):
        worth = margins(hand)
        return max(worth, key=worth.get)

    transcript = played(AbstracRules(), 1, best)
    margin = transcript.scores["Ben"] - transcript.scores["Ann"]
    analysis = GAME.analyse(transcript)
    assert {remark.measures["gave_away"] for remark in analysis.remarks} == {0}
    assert say(GAME.phrases, analysis.summary).startswith(
        f"With best play the first player wins by {margin} points."
    )


@pytest.mark.parametrize("seed", range(3))
def test_luck_and_what_was_given_away_account_for_the_real_margin(seed):
    transcript = played(HOUSE_RULES[seed], seed, at_random(seed))
    analysis = GAME.analyse(transcript)
    lost = Counter()
    for remark in analysis.remarks:
        lost[remark.player] += remark.measures["gave_away"]
    luck = {fact.player: fact.measures for fact in analysis.facts if fact.topic == "luck"}
    margin = transcript.scores["Ben"] - transcript.scores["Ann"]
    assert luck["Ben"]["margin"] == -luck["Ann"]["margin"] == margin
    assert luck["Ben"]["luck"] + lost["Ann"] - lost["Ben"] == margin
    assert {fact.topic for fact in analysis.facts} <= set(GAME.topics)


def test_the_wrong_choice_gives_away_twice_what_the_row_is_worth():
    transcript = played(AbstracRules(), 1, at_random(1))
    deal, (_, nothing) = transcript.moves[:2]
    wrong = Transcript(transcript.setting, (deal, (Choose(player="Ben", play="second"), nothing)), (), {}, ())
    worth = GAME.analyse(transcript).remarks[0].measures["margin"]
    (remark,) = GAME.analyse(wrong).remarks
    assert remark.measures == {"margin": -worth, "gave_away": 2 * worth}
    assert say(GAME.phrases, remark.text).endswith("best was to play first.")


def test_facts_tell_the_first_player_from_the_second():
    transcript = played(AbstracRules(), 2, at_random(2))
    ben, ann = transcript.scores.values()
    assert [(f.player, f.key, f.measures) for f in GAME.facts(transcript) if f.topic == "order_of_play"] == [
        ("Ben", "first", {"won": ben > ann, "score": ben, "margin": ben - ann}),
        ("Ann", "second", {"won": ann > ben, "score": ann, "margin": ann - ben}),
    ]


def test_a_hand_without_its_row_has_combinations_but_no_analysis():
    setting = Setting(AbstracRules(), PLAYERS)
    result = AbstracResult(taken={"Ben": ("9S", "9H", "10D", "10C", "KS", "KH")})
    moves = ((result, GAME.decide(GAME.start(setting), result)),)
    transcript = Transcript(setting, moves, (), {"Ben": 228, "Ann": 0}, ())
    assert Counter((fact.player, fact.key) for fact in GAME.facts(transcript)) == {
        ("Ben", "misere"): 1,
        ("Ann", "set_of_4"): 3,
        ("Ann", "run_of_4"): 2,
        ("Ann", "run_of_3"): 2,
    }
    assert GAME.analyse(transcript) is None
