import ast

from games.rules.refusals import Refusal

_CALLS = ("IllegalAction", "Refused", "Refusal", "refusal")


def refusals_in(source):
    """Each refusal that a file spells out, with a card's id for every parameter."""
    for node in ast.walk(ast.parse(source.read_text())):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(code)]) if name in _CALLS:
                yield Refusal(code, tuple((keyword.arg, "swap") for keyword in node.keywords))
