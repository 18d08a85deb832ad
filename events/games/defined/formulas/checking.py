"""From a formula's syntax to its term. Only the forms that are matched here mean anything."""

import ast
from collections.abc import Collection, Mapping, Sequence
from itertools import pairwise

from events.games.defined import bounds
from events.games.defined.formulas import functions, operators
from events.games.defined.formulas.terms import Kind, Scope, Term, constant, numeric
from events.games.defined.outline import Part
from events.languages import message
from events.refusal import Refusal

_NUMBERS = ("number", "fraction", "yes or no")
_ZERO = constant("number", 0)


class Checker:
    """Of one formula. `names` are those it may use, and `fields` those of them that may be left out."""

    def __init__(
        self, formula: Part, names: Mapping[str, Term], fields: Collection[str], most_players: int
    ) -> None:
        self.formula, self.names, self.fields, self.most_players = formula, names, fields, most_players
        self._depth = 0

    def term(self, node: ast.expr) -> Term:
        self._depth += 1
        if self._depth > bounds.DEPTH or (term := self._term(node)).depth > bounds.DEPTH:
            raise self.formula.fault(message("formula.too_deep", most=bounds.DEPTH))
        self._depth -= 1
        return term

    def number(self, node: ast.expr) -> Term:
        if (term := self.term(node)).kind not in _NUMBERS:
            raise self.formula.fault(message("formula.not_a_number", part=_written(node)))
        return term

    def condition(self, node: ast.expr) -> Term:
        if (term := self.term(node)).kind != "yes or no":
            raise self.formula.fault(message("formula.not_a_condition", part=_written(node)))
        return term

    def alike(self, values: Sequence[Term]) -> Kind:
        """The kind of something that may be any of them."""
        kinds = {value.kind for value in values}
        if len(kinds) > 1 and not kinds.issubset(_NUMBERS):
            raise self.formula.fault(message("formula.mixed_kinds"))
        return values[0].kind if len(kinds) == 1 else numeric(values)

    def _term(self, node: ast.expr) -> Term:
        match node:
            case ast.Constant(value=str(word)):
                return constant("word", word)
            case ast.Constant(value=int(number)):
                if number > bounds.NUMBER:
                    raise self.formula.fault(message("formula.too_large", most=bounds.NUMBER))
                return constant("number", number)
            case ast.Name(id=name):
                if name not in self.names:
                    raise self._unknown_name(name)
                return self.names[name]
            case ast.UnaryOp(op=ast.Not()):
                return operators.negated(self.condition(node.operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                sign = ast.Sub() if isinstance(node.op, ast.USub) else ast.Add()
                return operators.reckoned(sign, _ZERO, self.number(node.operand))
            case ast.BinOp() if type(node.op) in operators.ARITHMETIC:
                return operators.reckoned(node.op, self.number(node.left), self.number(node.right))
            case ast.BoolOp():
                conditions = [self.condition(value) for value in node.values]
                return operators.joined(conditions, all_hold=isinstance(node.op, ast.And))
            case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[ast.Tuple(elts=[_, *_] as choices)]):
                sought = self.term(node.left)
                equal = [self._compared(node, ast.Eq(), sought, self.term(choice)) for choice in choices]
                found = operators.joined(equal, all_hold=False)
                return found if isinstance(node.ops[0], ast.In) else operators.negated(found)
            case ast.Compare() if all(type(sign) in operators.COMPARISONS for sign in node.ops):
                links = zip(node.ops, pairwise(map(self.term, [node.left, *node.comparators])), strict=True)
                return operators.joined([self._compared(node, s, *pair) for s, pair in links], all_hold=True)
            case ast.IfExp():
                value, otherwise = self.term(node.body), self.term(node.orelse)
                case = self.condition(node.test), value
                return operators.first_that_holds([case], otherwise, self.alike([value, otherwise]))
            case ast.Subscript():
                if (player := self.term(node.slice)).kind != "player":
                    raise self.formula.fault(message("formula.not_a_player", part=_written(node.slice)))
                return operators.of_player(self.term(node.value), player)
            case ast.Call(func=ast.Name(id="given"), args=[ast.Name(id=name)], keywords=[]):
                if name not in self.fields:
                    raise self.formula.fault(message("formula.not_a_field", part=_written(node.args[0])))
                return Term("yes or no", Scope.TABLE, lambda sheet, seat: name in sheet.given)
            case ast.Call(func=ast.Name(id=name), args=[_, *_], keywords=[]) if name != "given":
                return self._called(name, node.args)
        raise self.formula.fault(message("formula.unsupported", formula=self.formula.text))

    def _compared(self, node: ast.expr, sign: ast.cmpop, left: Term, right: Term) -> Term:
        kinds = left.kind, right.kind
        if isinstance(sign, ast.In | ast.NotIn):
            fits = kinds == ("player", "side")
        else:
            are_alike = isinstance(sign, ast.Eq | ast.NotEq) and left.kind == right.kind
            fits = are_alike or set(kinds).issubset(_NUMBERS)
        if not fits:
            raise self.formula.fault(message("formula.incomparable", part=_written(node)))
        if left.kind == "word" and not {*left.words} & {*right.words}:
            few, many = sorted([left.words, right.words], key=len)
            raise Part(self.formula.line, few[0]).unknown(many)
        return operators.compared(sign, left, right)

    def _called(self, name: str, nodes: list[ast.expr]) -> Term:
        if name not in functions.FUNCTIONS:
            raise Part(self.formula.line, name).unknown((*functions.FUNCTIONS, "given"))
        if len(nodes) > 1 and name not in functions.OF_SEVERAL:
            raise self.formula.fault(message("formula.one_value", name=name))
        arguments = list(map(self.condition if name in functions.OF_CONDITIONS else self.number, nodes))
        if len(nodes) == 1 and name in functions.ACROSS_THE_TABLE and arguments[0].scope is Scope.TABLE:
            raise self.formula.fault(message("formula.nothing_to_gather", part=_written(nodes[0])))
        return functions.called(name, arguments, self.most_players)

    def _unknown_name(self, name: str) -> Refusal:
        if any(name in term.words for term in self.names.values()):
            return self.formula.fault(message("formula.bare_choice", name=name))
        return Part(self.formula.line, name).unknown(tuple(self.names))


def _written(node: ast.expr) -> str:
    return ast.unparse(node).replace("==", "=").replace("'", '"')
