"""Rewrites a template so that each operation asks a hook first. Ansible's own Jinja still renders it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from ..preview import operands as need
from ..preview.operands import ITSELF, NOTHING, WHOLE

# For a filter or a test: a placeholder if it may not be called, and whether it is one that fails on what is undefined.
Refusal = Callable[[str, str], tuple[str, bool]]


def hook(name: str, *arguments: Any, lazy: int = 0) -> Any:
    """A call of the hooks' method. The first `lazy` arguments are passed as functions."""
    call = nodes.Call(nodes.Const(None), [_node(each) for each in arguments], [], None, None)
    call.hook = name, lazy
    return call


def _node(value: Any) -> Any:
    return value if isinstance(value, nodes.Node) else nodes.Const(value)


class Rewriter(NodeTransformer):  # type: ignore[misc]
    def __init__(self, template: int, refusal: Refusal) -> None:
        self._template, self._refusal = template, refusal

    def _known(self, node: Any, needed: str) -> Any:
        if node is None or isinstance(node, nodes.Const):
            return node
        return self.visit(node) if needed == NOTHING else hook("known", self.visit(node), needed)

    def _operation(self, node: Any, strict: Iterable[Any] = ()) -> Any:
        """It fails if a name among `strict` is undefined, whatever its other operands are."""
        names = [nodes.Name(each.name, "load", lineno=each.lineno) for each in strict if isinstance(each, nodes.Name)]
        return hook("operation", node, self._template, *map(self.visit_Name, names), lazy=1)

    def _statement(self, name: str, node: Any) -> Any:
        return hook(name, self.visit(node), self._template, node.lineno or 1, lazy=1)

    def _arguments(self, node: Any, needed: str) -> None:
        node.args = [self._known(each, needed) for each in node.args]
        for keyword in node.kwargs:
            keyword.value = self._known(keyword.value, needed)
        spread = ITSELF if needed == NOTHING else needed
        node.dyn_args, node.dyn_kwargs = self._known(node.dyn_args, spread), self._known(node.dyn_kwargs, spread)

    def generic_visit(self, node: Any) -> Any:
        if isinstance(node, (nodes.And, nodes.Or)):
            ends_on = isinstance(node, nodes.Or)
            return hook("either", self.visit(node.left), self.visit(node.right), ends_on, lazy=2)
        if isinstance(node, nodes.BinExpr):
            needed = ITSELF if isinstance(node, nodes.Add) else WHOLE
            operands = node.left, node.right
            node.left, node.right = (self._known(each, needed) for each in operands)
            return self._operation(node, operands)
        if isinstance(node, nodes.UnaryExpr):
            node.node = self._known(node.node, ITSELF)
            return self._operation(node)
        if isinstance(node, (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends)):
            node.template = self._statement("needed", node.template)
            return node
        return super().generic_visit(node)

    def visit_Template(self, node: Any) -> Any:
        macros = node.find_all(nodes.Macro)
        self._has_macro_with_effect = any(
            _has_an_effect(each) for macro in macros for each in macro.find_all(nodes.Node)
        )
        return super().generic_visit(node)

    def visit_Name(self, node: Any) -> Any:
        return hook("name", node, node.name, self._template, node.lineno) if node.ctx == "load" else node

    def visit_Getattr(self, node: Any) -> Any:
        return self._part("getattr", node, self.visit(node.node), node.attr)

    def _part(self, how: str, node: Any, base: Any, key: Any, strict: Iterable[Any] = ()) -> Any:
        environment = nodes.EnvironmentAttribute(how)
        return self._operation(hook("part", environment, base, key, self._template, node.lineno), strict)

    def visit_Getitem(self, node: Any) -> Any:
        if not isinstance(node.arg, nodes.Slice):
            strict = node.node, node.arg
            return self._part("getitem", node, self.visit(node.node), self.visit(node.arg), strict)
        node.node = self._known(node.node, ITSELF)
        for name in ("start", "stop", "step"):
            setattr(node.arg, name, self._known(getattr(node.arg, name), ITSELF))
        return self._operation(node)

    def visit_Compare(self, node: Any) -> Any:
        strict = [node.ops[0].expr, *([] if node.ops[0].op in ("in", "notin") else [node.expr])]
        node.expr = self._known(node.expr, WHOLE)
        for each in node.ops:
            each.expr = self._known(each.expr, need.ITEMS if each.op in ("in", "notin") else WHOLE)
        return self._operation(node, strict)

    def visit_CondExpr(self, node: Any) -> Any:
        node.test = self._known(node.test, ITSELF)
        node.expr1, node.expr2 = self._known(node.expr1, NOTHING), self._known(node.expr2, NOTHING)
        return self._operation(node)

    def visit_Dict(self, node: Any) -> Any:
        for pair in node.items:
            pair.key, pair.value = self._known(pair.key, ITSELF), self.visit(pair.value)
        return self._operation(node)

    def visit_Filter(self, node: Any) -> Any:
        if is_of_a_block(node):
            return node
        name, first = node.name.split(".")[-1], node.args[0] if node.args else None
        if refused := self._refused("filter", node):
            return refused
        of_value, of_others = need.OF_FILTERS.get(name, (WHOLE, WHOLE))
        attribute = next((each.value for each in node.kwargs if each.key == "attribute"), None)
        attribute = attribute if name in ("map", "sort") else first
        if name in need.FILTERS_BY_ATTRIBUTE and isinstance(attribute, nodes.Const):
            of_value = need.ATTRIBUTE + str(attribute.value).partition(".")[0]
        node.node = self._known(node.node, of_value)
        self._arguments(node, of_others)
        return self._operation(node)

    def _refused(self, kind: str, node: Any) -> Any:
        """Also for a filter or a test that this one would call by its name."""
        name, names = node.name.split(".")[-1], [(kind, node.name)]
        inner = {"map": ("filter", 0), "select": ("test", 0), "reject": ("test", 0)}.get(name)
        inner = ("test", 1) if name in ("selectattr", "rejectattr") else inner
        if kind == "filter" and inner and len(node.args) > inner[1]:
            given = node.args[inner[1]]
            names.append((inner[0], str(given.value) if isinstance(given, nodes.Const) else ""))
        for stand_in, is_strict in (self._refusal(*each) for each in names):
            if stand_in:
                return hook("instead", self.visit(node.node), stand_in, is_strict and kind == "filter")
        return None

    def visit_Test(self, node: Any) -> Any:
        if refused := self._refused("test", node):
            return refused
        strict = node.args[:1] if node.name.split(".")[-1] in ("version", "match", "search", "in") else []
        node.node = self._known(node.node, ITSELF if node.name in need.TESTS_OF_TYPE else WHOLE)
        self._arguments(node, WHOLE)
        return self._operation(node, strict)

    def visit_Call(self, node: Any) -> Any:
        callee = node.node
        if not isinstance(callee, nodes.Getattr):
            name = getattr(callee, "name", "")
            if name == "now":
                return hook("instead", None, self._refusal("filter", "strftime")[0], False)
            node.node = self._known(callee, ITSELF)
            self._arguments(node, WHOLE if name in ("range", "dict", "cycler", "joiner", "lipsum") else NOTHING)
            return self._operation(node)
        changes = callee.attr in need.METHODS_THAT_CHANGE
        base = self._known(callee.node, ITSELF if changes or callee.attr in need.METHODS_THAT_PASS_ON else WHOLE)
        node.node = hook("known", self._part("getattr", callee, base, callee.attr), ITSELF)
        is_light = callee.attr in (*need.METHODS_THAT_MERGE, "get")
        self._arguments(node, NOTHING if callee.attr in need.METHODS_THAT_STORE else ITSELF if is_light else WHOLE)
        return hook("change", node, self._template, lazy=1) if changes else self._operation(node)

    def visit_CallBlock(self, node: Any) -> Any:
        self._arguments(node.call, NOTHING)
        node.body = self._visited(node.body)
        return node

    def visit_Output(self, node: Any) -> Any:
        is_fixed = (nodes.TemplateData, nodes.Const)
        node.nodes = [each if isinstance(each, is_fixed) else self._statement("output", each) for each in node.nodes]
        return node

    def visit_Assign(self, node: Any) -> Any:
        node.node = self._statement("needed" if isinstance(node.target, nodes.Tuple) else "value", node.node)
        return node

    def visit_If(self, node: Any) -> Any:
        branches = [node, *node.elif_]
        unknown = [self._if_unknown([*branches[at:], *node.else_]) for at in range(len(branches))]
        tests = [nodes.If(self._statement("branch", each.test), self._visited(each.body), [], []) for each in branches]
        first, *rest = (each for pair in zip(tests, unknown) for each in pair)
        return nodes.If(first.test, first.body, rest, self._visited(node.else_), lineno=node.lineno)

    def visit_For(self, node: Any) -> Any:
        unknown = self._if_unknown([node], sets=False)
        unknown.else_ = self._visited(node.else_)
        node.iter, node.body, node.else_ = self._statement("items", node.iter), self._visited(node.body), [unknown]
        node.test = node.test and self._statement("needed", node.test)
        return node

    def _visited(self, body: list[Any]) -> list[Any]:
        return [self.visit(each) for each in body]

    def _if_unknown(self, skipped: list[Any], sets: bool = True) -> Any:
        """In place of statements that may or may not run: a placeholder, which also becomes all that they could set."""
        inside = [each for top in skipped for each in (top, *top.find_all(nodes.Node))]
        names = {each.name for each in inside if isinstance(each, nodes.Name) and each.ctx == "store"}
        names |= {each.name for each in inside if isinstance(each, nodes.Macro)}
        body = [nodes.Assign(nodes.Name(name, "store"), hook("last_unknown", name)) for name in sorted(names) if sets]
        calls_one = self._has_macro_with_effect and any(isinstance(each, nodes.Call) for each in inside)
        has_effect = calls_one or any(map(_has_an_effect, inside))
        output = hook("abandon", self._template) if has_effect else hook("last_unknown")
        return nodes.If(hook("was_unknown"), [nodes.Output([output]), *body], [], [])


def is_of_a_block(node: Any) -> bool:
    """Whether it is the filter of a `{% filter %}` or a `{% set %}`, which has no value before it."""
    while isinstance(node, nodes.Filter):
        node = node.node
    return node is None


def _has_an_effect(node: Any) -> bool:
    if isinstance(node, nodes.Getattr):
        return node.attr in need.METHODS_THAT_CHANGE
    return isinstance(node, (nodes.NSRef, nodes.Break, nodes.Continue, nodes.Import, nodes.FromImport, nodes.Extends))
