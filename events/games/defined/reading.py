"""Reading a definition, section by section. A name can be used from where it is declared."""

import re

from events import limits
from events.games.defined import bounds
from events.games.defined.definition import TARGET, TARGET_HINT, TARGET_LABEL, Carry, Clause, Definition
from events.games.defined.fields import Field, hand_field, house_rule
from events.games.defined.formulas.glossary import HAND_NUMBER, SCORE, TOTAL, WINNER, Glossary, name_in
from events.games.defined.formulas.terms import Scope, looked_up, remembered
from events.games.defined.outline import NOTHING, Part, outline
from events.languages import message

_REQUIRED = ("game", "title", "players", "hand", "score", "examples")
_OPTIONAL = (
    *("summary", "teams", "dealer sits out with", "winner", "target", "zero sum"),
    *("house rules", "carry", "values", "impossible", "illegal", "game bonus"),
)
_SCOPES = {"table": Scope.TABLE, "side": Scope.SIDE, "player": Scope.PLAYER}


def read_definition(text: str) -> Definition:
    """Of text that has been `tidied`."""
    parts = outline(text).keyed(*_REQUIRED, optional=_OPTIONAL)
    sections = dict.fromkeys(_OPTIONAL, NOTHING) | parts
    sizes = _hand_sizes(parts["players"])
    teams = _teams(parts["teams"], sizes) if "teams" in parts else 0
    glossary = Glossary(sizes[-1], teams)

    house_rules = _house_rules(sections["house rules"], parts.get("target"), glossary)
    carried = {
        _carried_name(key, body, glossary): body for key, body in sections["carry"].pairs(bounds.ENTRIES)
    }
    fields = _fields(parts["hand"], house_rules, glossary)
    for key, formula in sections["values"].pairs():
        name = glossary.new_name(key)
        glossary.names[name] = remembered(name, glossary.value(formula))
    impossible, illegal = (_conditions(key, sections[key], glossary) for key in ("impossible", "illegal"))
    score = _amounts("score", parts["score"], glossary, teams)
    if not score:
        raise parts["score"].fault(message("definition.no_score"))
    glossary.names[SCORE] = looked_up(SCORE, "number", Scope.SIDE)
    carries = tuple(_carry(name, body, glossary, teams) for name, body in carried.items())
    glossary.names[WINNER] = looked_up(WINNER, "yes or no", Scope.SIDE)
    game_bonus = _amounts("bonus", sections["game bonus"], glossary, teams)

    idle = parts.get("dealer sits out with")
    if idle and teams:
        raise idle.fault(message("definition.dealer_in_teams"))
    return Definition(
        text=text,
        name=name_in(parts["game"]),
        name_line=parts["game"].line,
        title=parts["title"].prose(limits.NAME),
        summary=parts["summary"].prose() if "summary" in parts else "",
        hand_sizes=sizes,
        teams=teams,
        dealer_sits_out_with=idle.number(sizes[0], sizes[-1]) if idle else None,
        low_wins="winner" in parts and parts["winner"].one_of("highest", "lowest") == "lowest",
        zero_sum="zero sum" in parts and parts["zero sum"].yes_or_no(),
        house_rules=house_rules,
        fields=fields,
        impossible=impossible,
        illegal=illegal,
        score=score,
        carries=carries,
        game_bonus=game_bonus,
        counts_hands=HAND_NUMBER in glossary.mentioned,
        reads_totals=TOTAL in glossary.mentioned or bool(game_bonus),
        steps=glossary.steps,
        examples=parts["examples"],
    )


def _hand_sizes(part: Part) -> range:
    first, *last = (Part(part.line, end) for end in re.split(r" to | ?[-–] ?", part.word, maxsplit=1))
    fewest = first.number(2, bounds.PLAYERS)
    return range(fewest, (last[0].number(fewest, bounds.PLAYERS) if last else fewest) + 1)


def _teams(part: Part, sizes: range) -> int:
    teams = part.number(2, bounds.PLAYERS // 2)
    if len(sizes) > 1 or sizes[0] % teams or sizes[0] == teams:
        raise part.fault(message("definition.uneven_teams"))
    return teams


def _house_rules(section: Part, target: Part | None, glossary: Glossary) -> tuple[Field, ...]:
    usual = target.number(0, limits.AMOUNT) if target else 0
    line = (target or NOTHING).line
    rules = [Field(TARGET, line, TARGET_LABEL, "number", TARGET_HINT, 0, limits.AMOUNT, default=usual)]
    glossary.names[TARGET] = rules[0].term
    for key, body in section.pairs(bounds.ENTRIES):
        rules.append(rule := house_rule(key, body, glossary))
        glossary.names[rule.name] = rule.term
    return tuple(rules)


def _fields(section: Part, house_rules: tuple[Field, ...], glossary: Glossary) -> tuple[Field, ...]:
    known = {rule.name: rule for rule in house_rules}
    for key, body in section.pairs(bounds.ENTRIES):
        field = hand_field(key, body, glossary, known)
        known[field.name], glossary.names[field.name] = field, field.term
        glossary.fields.add(field.name)
    if not glossary.fields:
        raise section.fault(message("definition.no_fields"))
    return tuple(known.values())[len(house_rules) :]


def _carried_name(key: Part, body: Part, glossary: Glossary) -> str:
    scope = _SCOPES[body.keyed("label", "for", "becomes")["for"].one_of(*_SCOPES)]
    name = glossary.new_name(key)
    glossary.names[name] = looked_up(name, "number", scope)
    return name


def _carry(name: str, body: Part, glossary: Glossary, teams: int) -> Carry:
    parts, scope = body.keyed("label", "for", "becomes"), glossary.names[name].scope
    becomes = glossary.amount(formula := parts["becomes"])
    if becomes.scope > scope and (teams or scope is Scope.TABLE):
        raise formula.fault(message("definition.not_shared", name=name))
    return Carry(name, formula.line, parts["label"].prose(limits.NAME), scope, becomes)


def _conditions(code: str, section: Part, glossary: Glossary) -> tuple[Clause, ...]:
    return tuple(
        Clause(f"{code}.{place}", condition.line, glossary.sentence(said), glossary.condition(condition))
        for place, (condition, said) in enumerate(section.pairs(bounds.CLAUSES), 1)
    )


def _amounts(code: str, section: Part, glossary: Glossary, teams: int) -> tuple[Clause, ...]:
    clauses = []
    for place, (said, formula) in enumerate(section.pairs(bounds.CLAUSES), 1):
        sentence, amount = glossary.sentence(said), glossary.amount(formula)
        if teams and amount.scope < sentence.scope == Scope.PLAYER:
            raise said.fault(message("definition.side_amount"))
        clauses.append(Clause(f"{code}.{place}", said.line, sentence, amount))
    return tuple(clauses)
