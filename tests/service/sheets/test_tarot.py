import pytest

from tests.support.sheets import balances, fault, question, read, refused

FOUR = ["Ann", "Ben", "Cy", "Dee"]
FRENCH = "Preneur;Contrat;Points;Bouts;Poignée;Petit au bout;Chelem\n"
ENGLISH = "Declarer;Contract;Card points;Oudlers;Handful;Petit;Slam\n"


@pytest.mark.parametrize(
    ("sheet", "score"),
    [
        (FRENCH + "Ann;Garde;49;2;simple;attaque;non", 106),
        (FRENCH + "Ann;G. sans;45;2;-;Défense;", 76),
        (FRENCH + "ann;Petite;44;1;Simple (Ann);Ann;", -42),
        (ENGLISH + "Ann;guard;52;21 and fool;single defence;no;", 92),
        (FRENCH + "Ann;garde;87;2 bouts;simple;att;annoncé et réussi", 582),
    ],
)
def test_the_federations_examples(sheet, score):
    assert balances(sheet, players=FOUR) == {"Ann": 3 * score, "Ben": -score, "Cy": -score, "Dee": -score}


@pytest.mark.parametrize(
    ("cell", "points", "fields"),
    [
        ("réussi", 91, {"slam": "attack"}),
        ("non annoncé", 91, {"slam": "attack"}),
        ("annoncé", 91, {"slam": "attack", "slam_announced": True}),
        ("announced", 70, {"slam_announced": True}),
        ("annoncé, chuté", 70, {"slam_announced": True}),
        ("défense", 0, {"slam": "defence"}),
    ],
)
def test_slams(cell, points, fields):
    (action,) = read(FRENCH + f"Ann;garde;{points};3;;;{cell}", players=FOUR).records[0]["actions"]
    assert {key: value for key, value in action.items() if "slam" in key} == fields


@pytest.mark.parametrize("cells", ["double (Cy);", "Cy, double;", "Double;cy", "30;Cy"])
def test_a_handfuls_size_and_player_may_be_written_together_or_apart(cells):
    sheet = f"Preneur;Contrat;Points;Bouts;Poignée;Poignée par\nAnn;garde;41;2;{cells}"
    assert read(sheet, players=FOUR).records[0]["actions"][0]["handfuls"] == [
        {"player": "Cy", "size": "double"}
    ]


def test_a_missing_column_is_named():
    assert "oudlers" in refused("Preneur;Contrat;Points\nAnn;garde;41").detail


def test_five_players_with_a_partner_and_the_defences_points():
    sheet = """Preneur;Appelé;Défenseur 1;Défenseur 2;Défenseur 3;Défenseur 4;Contrat;Points défense;Bouts
        Ann;Ben;Cy;Dee;Eve;;Prise;45;2
        Cy;seul;Ann;Ben;Dee;Eve;Prise;50;2"""
    assert balances(sheet) == {"Ann": 35, "Ben": 5, "Cy": 70, "Dee": -55, "Eve": -55}


def test_players_may_change_from_hand_to_hand_and_all_may_pass():
    sheet = """Joueurs;Preneur;Contrat;Points;Bouts
        Ann, Ben, Cy et Dee;Ann;prise;41;2
        ;;passe;;
        Ben, Cy, Eve;Eve;prise;41;2"""
    assert balances(sheet) == {"Ann": 75, "Ben": -50, "Cy": -50, "Dee": -25, "Eve": 50}
    assert [action["type"] for action in read(sheet).records[0]["actions"]] == [
        "result",
        "throw_in",
        "result",
    ]


def test_what_the_sheet_leaves_open_is_asked():
    assert question(FRENCH + "Ann;garde;41;2\nBen;garde;41;2") == ("players", ["Ann", "Ben"])
    assert question(FRENCH + "Ann;garde;41;2;;oui", players=FOUR) == ("petit_yes", "attack")
    assert question(FRENCH + "Ann;pousse;41;2", players=FOUR)[0] == "rules"
    misere = "Preneur;Contrat;Points;Bouts;Misère\nAnn;prise;41;2;Ben"
    assert question(misere, players=FOUR) == ("misere_points", 10)
    assert balances(misere, players=FOUR, misere_points=10) == {"Ann": 65, "Ben": 5, "Cy": -35, "Dee": -35}


def test_a_sheets_own_scores_are_never_quietly_replaced():
    header = "Preneur;Contrat;Points;Bouts;Ann;Ben;Cy\n"
    assert read(header + "Ann;garde;43;2;108;-54;-54").shape == "tarot"
    rounded = header + "Ann;garde;43;2;100;-50;-50"
    assert question(rounded) == ("shape", "scores")
    assert balances(rounded, shape="scores")["Ann"] == 100
    assert balances(rounded, shape="tarot")["Ann"] == 108
    assert read(rounded, rules={"round_to": 10}).shape == "tarot"


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("Zed;garde;41;2", "unknown_player"),
        ("Ann;solo;41;2", "invalid_sheet"),
        ("Ann;garde;92;2", "invalid_sheet"),
        ("Ann;garde;41;n/a", "invalid_sheet"),
        ("Ann;garde;41;2;oui", "invalid_sheet"),
        ("Ann;garde;91;0", "impossible_result"),
    ],
)
def test_a_bad_hand_is_refused_with_its_line(row, code):
    assert fault(FRENCH + f"Ann;garde;41;2\n{row}", players=FOUR)[:2] == (code, 3)
