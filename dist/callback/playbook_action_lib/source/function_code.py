"""The part of a Python file that one function can run, so that a filter is not judged by its neighbours."""

from __future__ import annotations

import ast

NAMING = ("id", "name", "asname")


def code_of(function: str, tree: ast.Module) -> ast.Module:
    """It and the functions and imports that it names. The whole file, if it names anything else that the file sets."""
    definitions: dict[str, list[ast.stmt]] = {}
    others: set[str] = set()
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            definitions.setdefault(statement.name, []).append(statement)
        elif isinstance(statement, (ast.Import, ast.ImportFrom)):
            for each in statement.names:
                definitions.setdefault((each.asname or each.name).split(".")[0], []).append(statement)
        else:
            others |= {statement.name} if isinstance(statement, ast.ClassDef) else _names_in(statement)
    reached = [function]
    # The list grows as it is worked through.
    for name in reached:
        for statement in definitions.get(name, ()):
            reached += _names_in(statement) - set(reached) if isinstance(statement, ast.FunctionDef) else ()
    has_globals = any(isinstance(node, ast.Global) for node in ast.walk(tree))
    if has_globals or "*" in definitions or function not in definitions or others.intersection(reached):
        return tree
    return ast.Module([statement for name in reached for statement in definitions.get(name, ())], [])


def _names_in(statement: ast.stmt) -> set[str]:
    """Those that it reads, sets, defines or imports."""
    names = (value for node in ast.walk(statement) for field, value in ast.iter_fields(node) if field in NAMING)
    return {name.split(".")[0] for name in names if isinstance(name, str)}
