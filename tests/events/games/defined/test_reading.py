"""Definitions as people write and save them, and the manual's own."""

import gc
import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from events.games.defined.copying import copied
from events.games.defined.examples import check_examples
from events.games.defined.library import READY_MADE, defined
from events.games.registry import GAMES
from events.games.study import Setting
from events.refusal import Refusal
from service.cli import main
from tests.support.records import answer, only

MANUAL = (Path(__file__).parents[4] / "docs" / "defining-a-game.md").read_text(encoding="utf-8")
WHIST = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[0]
RECORD, REPORT = re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)

SAVED_AS = {
    "in the manual": WHIST.encode(),
    "Notepad": b"\xef\xbb\xbf" + WHIST.replace("\n", "\r\n").encode(),
    "PowerShell": WHIST.replace("\n", "\r\n").encode("utf-16"),
    "an old Windows code page": f"# Règles de la maison\n{WHIST}".encode("cp1252"),
    "tabs": WHIST.replace("  ", "\t").encode(),
    "a web page": WHIST.replace("  ", "\xa0 ").replace(" - ", " – ").replace(">=", "≥").encode(),
    "capitals": re.sub(r"(?m)^\w[\w ]*:", lambda key: key[0].title(), WHIST).replace("max", "MAX").encode(),
    "a chat": f"```yaml\n{WHIST}```\n".encode(),
    "a YAML tool": f"---\n{WHIST}...\n".replace("house rules", "house_rules")
    .replace("t: yes", "t: true")
    .encode(),
}


@pytest.mark.parametrize("saved", SAVED_AS)
def test_the_manuals_whist_gives_what_it_says_however_it_was_saved(saved, tmp_path):
    (tmp_path / "whist.yaml").write_bytes(SAVED_AS[saved])
    arguments = ["replay", "--json", "--definition", str(tmp_path / "whist.yaml"), "-"]
    ran = CliRunner().invoke(main, arguments, input=RECORD)
    assert ran.exit_code == 0, ran.output
    assert only(json.loads(REPORT), json.loads(ran.stdout)) == json.loads(REPORT)


@pytest.mark.parametrize("name", READY_MADE)
def test_a_ready_made_game_and_its_copy_pass_their_own_examples(name):
    check_examples(GAMES[name])
    check_examples(copy := defined(copied(GAMES[name].defined, {f"{name}_2"})))
    assert (copy.name, copy.title) == (f"{name}_3", f"{GAMES[name].title} 3")


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("target: 5", "targte: 5", "Did you mean `target`?"),
        ("target: 5", "target: 1,000", "in plain digits"),
        ("target: 5", "teams: 4", "`teams` is given twice"),
        ("teams: 2", "teams: 3", "share equally"),
        ("  holder: {", "  dealer: {", "`dealer` is taken"),
        ("is: player,", "is: person,", "A field is `player`"),
        ("Held by, is", "Held, by, is", "`by` is not known here"),
        ("[3, 4]}}", "[3, 5]}}", "These are: `3`, `4`."),
        ("[3, 4]}}", "[3, 4]}", "cannot be read"),
        ("  odd: max", "\todd: max", "indented with a tab"),
        ("  may_count:", " may_count:", "cannot be read"),
        ("max(ours(tricks) - 6, 0)", "max(ours(trick) - 6, 0)", "Did you mean `tricks`?"),
        ("max(ours(tricks) - 6, 0)", "max(ours(tricks) - 6, 0", "missing bracket"),
        ("max(ours(tricks) - 6, 0)", "may_count", "`may_count` is not known"),
        ("max(ours(tricks) - 6, 0)", "tricks * 1.5", "not a whole number"),
        ("max(ours(tricks) - 6, 0)", "max(1,000)", "not a whole number"),
        ("max(ours(tricks) - 6, 0)", "holder + 1", "`holder` is not a number"),
        ("max(ours(tricks) - 6, 0)", "1 if tricks", "`tricks` is not a yes or a no"),
        ("max(ours(tricks) - 6, 0)", "sum(honours)", "the same for everybody"),
        ("max(ours(tricks) - 6, 0)", "tricks.real", "no meaning"),
        ("max(ours(tricks) - 6, 0)", "sum(tricks for x in side)", "something that formulas lack"),
        ("max(ours(tricks) - 6, 0)", 'open("x")', "`open` is not known"),
        ("max(ours(tricks) - 6, 0)", "1" + "0" * 13, "No number may be above"),
        ("max(ours(tricks) - 6, 0)", "-" * 200 + "1", "more than 100 deep"),
        ("max(ours(tricks) - 6, 0)", "ours(tricks + " * 7 + "1" + ")" * 7, "more than 10,000 steps"),
        ("max(ours(tricks) - 6, 0)", "*odd", "needs quotes"),
        ("tricks: odd", "tricks: odd / 2", "may not be whole"),
        ("Took {ours(tricks)}", "Took {tricks}", "speaks of one player"),
        ("Took {ours(tricks)}", "Took {odd", "lacks its partner"),
        ("Took {ours(tricks)}", "{odd} of the", "put quotes round"),
        ("holder: Dee}", "holder: Eve}", "`Eve` is not known"),
    ],
)
def test_a_mistake_is_named_with_its_line(right, wrong, said):
    with pytest.raises(Refusal) as refused:
        check_examples(defined(WHIST.replace(right, wrong)))
    line = WHIST[: WHIST.index(right)].count("\n") + 1
    assert (refused.value.code, refused.value.extra["line"]) == ("invalid_definition", line), refused.value
    assert said in refused.value.detail


def test_a_misspelt_choice_is_caught_before_any_hand_needs_it():
    for wrong, said in (('"ad"', "Did you mean `add`"), ("add", 'write `"add"`')):
        with pytest.raises(Refusal, match=said):
            defined(GAMES["hearts"].definition.replace('"add"', wrong))


def scored_by(formula, heading=""):
    """Ann, Ben, Cy and Dee have 1, 2, 3 and 7 of `n`; Ann deals; and Ben and Dee are `re`."""
    text = f"""
game: sums
title: Sums
players: 4
{heading}
hand:
  n: {{label: N, is: 0 to 9 each}}
  re: {{label: Re, is: players}}
  soloist: {{label: Soloist, is: player, optional: yes}}
score:
  Line: {formula}
examples:
"""
    hand = {"type": "result", "n": {"Ann": 1, "Ben": 2, "Cy": 3, "Dee": 7}, "re": ["Ben", "Dee"]}
    got = answer({"game": "sums", "definition": text, "players": list(hand["n"]), "actions": [hand]})
    return list(got["balances"].values()) if "balances" in got else (got["code"], got["line"])


@pytest.mark.parametrize(
    ("formula", "heading", "scores"),
    [
        ("round(n / 2) + 10 * round(-n / 2)", "", [-9, -9, -18, -36]),
        ("round_up(n / 3) + 10 * round_down(n / 3)", "", [1, 1, 11, 23]),
        ("1 if n / 10 + 2 / 10 = 3 / 10", "", [1, 0, 0, 0]),
        ("n[dealer] + theirs(n)", "", [13, 12, 11, 7]),
        ("(1 < n <= 3) + 10 * (n not in (1, 2))", "", [0, 1, 11, 10]),
        ("n if re else 5 if n = 1", "", [5, 2, 0, 7]),
        ("n[soloist] if given(soloist)", "", [0, 0, 0, 0]),
        ("n", "teams: 2", [4, 9, 4, 9]),
        ("ours(n)", "teams: 2", [4, 9, 4, 9]),
        ("sum(ours(n)) + max(ours(n))", "teams: 2", [22] * 4),
        ("sum(n if re) * (1 if re else -1)", "zero sum: yes", [-9, 9, -9, 9]),
        ("n", "zero sum: yes", ("faulty_definition", 11)),
        ("round(1 / (n - 1))", "", ("faulty_definition", 11)),
        ("n[soloist]", "", ("faulty_definition", 11)),
        ("n * 1000000000", "", ("faulty_definition", 11)),
        ("n * 1000000000000 - n * 1000000000000", "", ("faulty_definition", 11)),
    ],
)
def test_formulas(formula, heading, scores):
    assert scored_by(formula, heading) == scores


def test_every_sentence_of_a_hand_can_be_found_for_translation():
    texts = set(GAMES["oh_hell"].defined.texts())
    assert {
        "Oh Hell",
        "Bids",
        "1 a trick",
        "Bid {bids} and made it",
        "Somebody must have taken a trick.",
    } <= texts


def test_a_text_stays_one_game_while_an_action_of_it_is_in_use():
    text = WHIST.replace("Whist", "Long whist")
    action = defined(text).result(honours=3)
    defined.cache_clear()
    gc.collect()
    assert defined(text).result(honours=3) == action


def test_a_wordy_game_has_fewer_hands_at_a_table_and_a_ready_made_one_has_all():
    assert all(GAMES[name].most_hands >= 25_000 for name in READY_MADE)
    lines = "".join(f"  {line}{' {n}' * 8}: 0\n" for line in range(60))
    text = (
        f"game: g\ntitle: G\nplayers: 2 to 16\nhand:\n  n: {{label: N, is: 0 to 9}}\nscore:\n{lines}examples:"
    )
    record = {"game": "g", "definition": text, "players": ["Ann", "Ben"]}
    refused = answer(record | {"actions": [{"type": "result", "n": 1}] * 500})
    assert (refused["code"], refused["action"]) == ("table_full", refused["most"] + 1)


def test_a_hand_is_stored_alike_whatever_its_players_ids():
    def working(ids):
        game = GAMES["spades"]
        result = game.result(bids=dict.fromkeys(ids, 2), tricks=dict(zip(ids, (2, 3, 4, 4), strict=True)))
        lines = game.decide(Setting(game.rules(), ids), result).working
        return [[ids.index(player) for player in line.note.facts["players"]] for line in lines]

    assert working(tuple("abcd")) == working(tuple("dcba"))
