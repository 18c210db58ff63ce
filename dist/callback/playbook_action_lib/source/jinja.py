"""Templates, through Jinja's own lexer and parser."""

from __future__ import annotations

import ast
import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

import jinja2
from jinja2 import nodes

from ..internals.values import Literal, jinja_extensions

SYNTAX_OPTIONS = (
    *(f"{part}_{end}" for part in ("block", "variable", "comment") for end in ("start_string", "end_string")),
    *("trim_blocks", "lstrip_blocks", "line_statement_prefix", "line_comment_prefix"),
)
HEADER = "#jinja2:"
Syntax = tuple[tuple[str, object], ...]


class Parsed(NamedTuple):
    tree: nodes.Template
    # What it says, without its comments and the layout inside its tags.
    meaning: str


def is_template(value: object) -> bool:
    return isinstance(value, str) and not isinstance(value, Literal) and ("{{" in value or "{%" in value)


def holds_template(value: object) -> bool:
    if isinstance(value, (dict, list)):
        return any(map(holds_template, [*value, *value.values()] if isinstance(value, dict) else value))
    return is_template(value)


def as_template(condition: object) -> str:
    return f"{{{{ {condition} }}}}"


def syntax_in(options: Mapping[str, object]) -> Syntax:
    def typed(name: str, value: object) -> object:
        return str(value).lower() in ("true", "yes", "on", "1") if name.endswith("blocks") else value

    return tuple((name, typed(name, options[name])) for name in SYNTAX_OPTIONS if name in options)


@functools.cache
def _environment(syntax: Syntax) -> jinja2.Environment:
    options = {"trim_blocks": True, "keep_trailing_newline": True, **dict(syntax)}
    return jinja2.Environment(extensions=jinja_extensions(), **options)


@functools.cache
def parse(text: str, syntax: Syntax = ()) -> Parsed:
    """A text that does not parse is taken to read every word in it."""
    header = ""
    try:
        if text.startswith(HEADER):
            header, _, text = text.partition("\n")
            pairs = (pair.partition(":") for pair in header.removeprefix(HEADER).split(","))
            syntax += syntax_in({name.strip(): ast.literal_eval(value.strip()) for name, _, value in pairs})
        environment = _environment(syntax)
        return Parsed(environment.parse(text), header + _meaning(environment, text))
    except (jinja2.TemplateError, ValueError, SyntaxError, AssertionError):
        words = [nodes.Name(word, "load") for word in sorted(set(re.findall(r"[A-Za-z_]\w*", text)))]
        return Parsed(nodes.Template([nodes.Output([nodes.Tuple(words, "load")])]), header + text)


def _meaning(environment: jinja2.Environment, text: str) -> str:
    parts = []
    for _, kind, value in environment.lex(text):
        if kind == "data":
            parts.append(value)
        elif kind != "whitespace" and "comment" not in kind:
            parts.append(f"\0{kind if kind.endswith(('begin', 'end')) else value}\0")
    return "".join(parts)


def meaning_of(value: object) -> object:
    if isinstance(value, dict):
        return {key: meaning_of(item) for key, item in value.items()}
    if isinstance(value, list):
        return [meaning_of(item) for item in value]
    return [parse(value).meaning] if isinstance(value, str) and is_template(value) else value


class Chain(NamedTuple):
    """Such as `a.b[c]`: a root, and the keys that follow it."""

    root: nodes.Node
    keys: list[nodes.Node]


def chain_of(node: nodes.Node) -> Chain:
    keys: list[nodes.Node] = []
    while True:
        if isinstance(node, nodes.Getitem):
            keys.insert(0, node.arg)
        elif isinstance(node, nodes.Getattr) and node.attr not in DICT_METHODS:
            keys.insert(0, nodes.Const(node.attr))
        else:
            return Chain(node, keys)
        node = node.node


DICT_METHODS = set(dir(dict))
