import json
from fractions import Fraction
from random import Random

import pytest
from click.testing import CliRunner

from events.games.actions import Deal
from events.games.banking.faro.actions import FaroBet, RankBet
from events.games.banking.trente_et_quarante.actions import ChanceBet
from events.games.cards import RANKS
from events.games.registry import GAMES
from events.table.edges import ALL_BETS, Sample, Take, edges
from events.table.opening import open_table
from service.cli import main
from service.simulation import Simulation
from tests.support.guide import guide_game


def simulate(*arguments, cores=1):
    return CliRunner().invoke(main, ["simulate", "--cores", str(cores), "--hands", "240", *arguments])


def figures(*arguments, **how):
    done = simulate(*arguments, "--json", **how)
    assert done.exit_code == 0, done.output
    return json.loads(done.stdout)


def bet_steadily(monkeypatch, name, bets):
    """The punter makes `bets(hand)` whenever there are any, and otherwise only watches the cards."""
    game = GAMES[name]

    class Steady(game.robot):
        def move(self, hand, turn):
            due = [bet for bet in bets(hand) if bet.id not in hand.ids]
            cards = [offer for offer in turn.actions if offer["type"] in ("soda", "turn", "coup")]
            if due:
                return due[0]
            if hand.wagers and cards:
                return self.take_up(hand, cards[0])
            return self.expand(hand, turn, turn.actions[-1])[0]

    monkeypatch.setattr(game, "robot", Steady)


def bank_edge(monkeypatch, name, bets, hands, **rules):
    bet_steadily(monkeypatch, name, bets)
    opening = open_table(GAMES[name], ("Bank", "Ben"), rules)
    return Simulation(opening, hands, seed=1).play(cores=1)[ALL_BETS]


# A bet with its opposite has the same edge as either, and leaves little to luck.
def test_the_edge_at_faro_is_the_published_one(monkeypatch):
    both_ways = [
        FaroBet(player="Ben", id=f"{rank}{copper}", stake=2, on=rank, copper=copper)
        for rank in RANKS
        for copper in (False, True)
    ]
    found = bank_edge(monkeypatch, "faro", lambda hand: both_ways, 240, split="half")
    assert 0.01 < found.low < Fraction(33, 1666) < found.high < 0.03


def test_the_edge_at_stuss_is_the_published_one(monkeypatch):
    every_rank = [RankBet(player="Ben", id=rank, stake=1, on=rank) for rank in RANKS]
    found = bank_edge(monkeypatch, "stuss", lambda hand: every_rank, 600)
    assert 0 < found.low < Fraction(33, 833) < found.high


def test_the_edge_at_trente_et_quarante_is_de_morgans(monkeypatch):
    def both_rows(hand):
        rows = ("rouge", "noir") if len(hand.coups) < 10 else ()
        return [ChanceBet(player="Ben", id=f"{row}{len(hand.coups)}", stake=100, on=row) for row in rows]

    found = bank_edge(monkeypatch, "trente_et_quarante", both_rows, 240)
    # Half of the stakes are lost on a refait, whose chance is 0.0219.
    assert 0 < found.low < 0.0219 / 2 < found.high < 0.02


def test_the_exact_odds_beside_a_simulation_are_the_published_ones(monkeypatch):
    bet_steadily(
        monkeypatch, "stuss", lambda hand: [RankBet(player=hand.punters[0], id="a", stake=1, on="K")]
    )
    bank = figures("stuss", "--exact", "--players", "2")["bank"]
    assert bank[ALL_BETS]["exact"] == bank["rank"]["exact"] == pytest.approx(33 / 833)


def test_an_interval_holds_the_truth_nineteen_times_in_twenty():
    chance, held = Random(1), 0
    for _ in range(1000):
        bases = [chance.randint(100, 900) for _ in range(20)]
        runs = [Sample.of(Take(round(chance.gauss(0.1 * base, 30)), base)) for base in bases]
        found = edges({"row": sum(runs, Sample())}, len(runs))["row"]
        held += found.low < 0.1 < found.high
    assert 925 < held < 970


def test_a_house_rule_reaches_the_play():
    with guide_game():
        one, five = (figures("high_card", "--rule", f"stake = {stake}")["seats"] for stake in (1, 5))
    assert [seat["edge"] for seat in five] == pytest.approx([5 * seat["edge"] for seat in one])
    assert any(seat["edge"] for seat in one)


@pytest.mark.parametrize(("low_wins", "verdict"), [("no", "Favoured: seat 1."), ("yes", "Favoured: seat 2.")])
def test_a_good_seat_has_an_edge_whichever_way_the_game_is_won(monkeypatch, low_wins, verdict):
    tally = GAMES["tally"]

    class FirstScoresMore(tally.robot):
        def open(self):
            return tally.actions[0](scores=dict(zip(self.setting.players, (9, 5), strict=True)))

    monkeypatch.setattr(tally, "robot", FirstScoresMore)
    said = simulate(
        "tally", "--players", "2", "--rule", "zero_sum=off", "--rule", f"low_wins={low_wins}"
    ).output
    assert verdict in said
    assert "+2.000 to +2.000" in said


def test_a_seed_gives_the_same_figures_on_any_number_of_cores():
    one = figures("tally", "--hands", "250")
    assert figures("tally", "--hands", "250", cores=3) == one
    assert figures("tally", "--hands", "250", "--seed", "2")["seats"] != one["seats"]


def test_a_definitions_file_is_played_through_game_after_game(tmp_path):
    file = tmp_path / "ours.yaml"
    file.write_text(GAMES["gin_rummy"].definition.replace("game: gin_rummy", "game: ours"), encoding="utf-8")
    report = figures(str(file), "--rule", "target=30")
    assert (report["game"], report["rules"]["target"], len(report["seats"])) == ("ours", 30, 2)
    assert report["seats"][0]["edge"] == -report["seats"][1]["edge"] != 0


def test_progress_adds_up_to_the_hands():
    steps = []
    Simulation(open_table(GAMES["tally"], ("Ann", "Ben")), 250, seed=1).play(1, steps.append)
    assert steps == [60, 60, 60, 60, 10]


@pytest.mark.parametrize("name", GAMES)
def test_every_robot_says_how_it_plays(name):
    assert "says no more" not in GAMES[name].robot.manner


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["snap"], "There is no game 'snap'"),
        (["faro", "--rule", "split"], "NAME=VALUE"),
        (["faro", "--rule", "split=some"], "`split` must be all or half"),
        (["faro", "--rule", "splat=half"], "`splat` is unknown"),
        (["faro", "--preset", "ours"], "has no preset 'ours'"),
        (["abstrac", "--players", "3"], "has 2 players"),
        (["faro", "--hands", "5"], "240<=x"),
    ],
)
def test_a_slip_is_named(arguments, said):
    done = simulate(*arguments)
    assert isinstance(done.exception, SystemExit)
    assert said in done.output


def test_a_robot_that_its_game_refuses_is_named(monkeypatch):
    with guide_game() as game:
        monkeypatch.setattr(game.robot, "move", lambda *_: Deal())
        assert "The game refused its own robot's move" in simulate("high_card").output
