"""Measures the analysis of Abstrac, for its page: `uv run python -m tests.benchmarks.time_abstrac`."""

from random import Random
from statistics import median
from time import process_time

from events.games.abstrac.game import Abstrac
from events.games.abstrac.rules import AbstracDeal, AbstracRules
from events.games.abstrac.scoring import pack
from events.games.study import Setting, Transcript

DEALS = 200
GAME = Abstrac()


def seconds_to_analyse(rules, seed):
    chance, setting, cards = Random(seed), Setting(rules, ("Ben", "Ann")), pack(rules.joker)
    robot, hand, moves = GAME.robot(setting, chance), GAME.start(setting), []
    deal = AbstracDeal(row=tuple(chance.sample(cards, len(cards))))
    while hand.phase != "over":
        action = robot.move(hand, GAME.next(hand)) if moves else deal
        moves.append((action, GAME.decide(hand, action)))
        hand = GAME.evolve(hand, *moves[-1])
    started = process_time()
    GAME.analyse(Transcript(setting, tuple(moves), (), {}, ()))
    return process_time() - started


if __name__ == "__main__":
    print(f"first hand, with the tables to build: {seconds_to_analyse(AbstracRules(), DEALS):.3f} s")
    for rules in AbstracRules(), AbstracRules(joker=True):
        times = [seconds_to_analyse(rules, seed) for seed in range(DEALS)]
        print(f"joker={rules.joker}: median {median(times):.3f} s, slowest {max(times):.3f} s")
