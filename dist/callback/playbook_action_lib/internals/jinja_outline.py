"""Also tells the hooks the shape of each computation and the values in it, for when its result is not known."""

from __future__ import annotations

import hashlib
from typing import Any

from jinja2 import nodes

from .jinja_rewrite import Rewriter, hook, is_of_a_block

COMPUTATIONS = (
    *(nodes.BinExpr, nodes.UnaryExpr, nodes.Compare, nodes.CondExpr),
    *(nodes.Filter, nodes.Test, nodes.Call, nodes.Dict),
)
# What these give is decided by their arguments, and by what both commits share.
FUNCTIONS = ("range", "dict", "namespace", "undef")
LOOKUPS = ("lookup", "query", "q")
LOOKUPS_OF_THE_STEP = ("env", "password")
# By filter, how many arguments come before its seed or salt.
SEEDED = {"random": 2, "shuffle": 0, "random_mac": 0, "password_hash": 1, "vault": 1, "strftime": 0}


class Outline:
    """A piece of a template apart from the paths in it, such as `users[name].shell`, which can be evaluated alone."""

    def __init__(self, pieces: list[Any]) -> None:
        inside = [each for piece in pieces for each in (piece, *piece.find_all(nodes.Node))]
        self._set = {each.name for each in inside if isinstance(each, nodes.Name) and each.ctx != "load"}
        self.paths: list[Any] = []
        self.shape = hashlib.sha256(ascii(self._shape_of(pieces)).encode()).hexdigest()

    def _path(self, node: Any) -> Any:
        """A copy of it, if it is one."""
        if isinstance(node, nodes.Name) and node.name not in self._set:
            return nodes.Name(node.name, "load", lineno=node.lineno)
        base = isinstance(node, (nodes.Getattr, nodes.Getitem)) and self._path(node.node)
        if base and isinstance(node, nodes.Getattr):
            return nodes.Getattr(base, node.attr, "load", lineno=node.lineno)
        key = base and (node.arg if isinstance(node.arg, nodes.Const) else self._path(node.arg))
        return key and nodes.Getitem(base, key, "load", lineno=node.lineno)

    def _shape_of(self, node: Any) -> object:
        if isinstance(node, (list, tuple)):
            return [self._shape_of(each) for each in node]
        if not isinstance(node, nodes.Node):
            return str(node), type(node) if isinstance(node, (bool, int, float)) else None
        if path := self._path(node):
            self.paths.append(path)
            return "path"
        if isinstance(node, nodes.Name):
            # It may be read before it is set.
            self.paths.append(nodes.Name(node.name, "load", lineno=node.lineno))
        if isinstance(node, (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)) or _is_by_chance(node):
            # A function, which no stamp is sure of.
            self.paths.append(nodes.Name("lookup", "load", lineno=node.lineno))
        fields = dict(node.iter_fields())
        if isinstance(node, nodes.Call):
            fields["node"] = self._callee(node)
        return type(node).__name__, self._shape_of(list(fields.values()))

    def _callee(self, call: Any) -> object:
        callee, first = call.node, getattr(next(iter(call.args), None), "value", "")
        if isinstance(callee, nodes.Getattr):
            return [callee.node, callee.attr]
        name = getattr(callee, "name", "")
        is_plain = name in FUNCTIONS or (name in LOOKUPS and str(first).split(".")[-1] in LOOKUPS_OF_THE_STEP)
        return name if is_plain else callee


def _is_by_chance(node: Any) -> bool:
    """Then it also matters how often it is evaluated, and on which host."""
    if isinstance(node, nodes.Filter) and (name := node.name.split(".")[-1]) in SEEDED:
        return len(node.args) <= SEEDED[name] and not any(each.key in ("seed", "salt") for each in node.kwargs)
    return isinstance(node, nodes.Const) and str(node.value).startswith("/dev/null")


class OutliningRewriter(Rewriter):
    def _outlined(self, pieces: list[Any]) -> Any:
        outline = Outline(pieces)
        paths = [Rewriter.visit(self, each) for each in outline.paths]
        return hook("outline", *paths, outline.shape, self._template, lazy=len(paths))

    def visit(self, node: Any) -> Any:
        is_slice = isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice)
        if not (is_slice or isinstance(node, COMPUTATIONS)) or is_of_a_block(node):
            return super().visit(node)
        outline = self._outlined([node])
        return hook("computed", super().visit(node), outline)

    def _if_unknown(self, skipped: list[Any], sets: bool = True) -> Any:
        note = nodes.ExprStmt(hook("skipping", self._outlined(skipped)))
        statement = super()._if_unknown(skipped, sets)
        statement.body.insert(0, note)
        return statement
