"""A formula as people type it, to a syntax tree. Python's parser reads it; nothing ever runs it."""

import ast
import re

from events.games.defined import bounds
from events.games.defined.outline import Part
from events.languages import message

_TYPESET = str.maketrans(
    {"×": "*", "÷": "/", "−": "-", "–": "-", "≤": "<=", "≥": ">=", "≠": "!="} | dict.fromkeys("'‘’“”„", '"')
)
_TOKEN = re.compile(r'"\w*"|[a-z]\w*|[0-9]+(?![\w.]|,[0-9]{3})|[<>=!]=|<>|[-+*/%<>=(),\[\]]|(\S+)', re.ASCII)
_SPELT = {"=": "==", "<>": "!="}


def parsed(formula: Part) -> ast.expr:
    if not formula.text:
        raise formula.fault(message("formula.empty"))
    if len(formula.text) > bounds.FORMULA:
        raise formula.fault(message("formula.too_long", most=bounds.FORMULA))
    try:
        return ast.parse(" ".join(_with_every_else(_tokens(formula))), mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise formula.fault(message("formula.malformed", formula=formula.text)) from None


def _tokens(formula: Part) -> list[str]:
    tokens = []
    for found in _TOKEN.finditer(formula.text.translate(_TYPESET).lower()):
        if found[1] and found[1][0].isdigit():
            raise formula.fault(message("formula.not_whole", text=found[1][:20]))
        if found[1]:
            raise formula.fault(message("formula.meaningless", text=found[1][:20]))
        tokens.append(str(int(found[0])) if found[0].isdigit() else _SPELT.get(found[0], found[0]))
    return tokens


def _with_every_else(tokens: list[str]) -> list[str]:
    """`20 if belote` means `20 if belote else 0`."""
    complete, wanting = [], [False]
    for token in (*tokens, ""):
        if token in (")", "]", ",", "") and wanting[-1]:
            complete += ["else", "0"]
            wanting[-1] = False
        if token in ("(", "["):
            wanting.append(False)
        elif token in (")", "]") and len(wanting) > 1:
            wanting.pop()
        elif token in ("if", "else"):
            wanting[-1] = token == "if"
        complete.append(token)
    return complete
