"""The wide answers, for all that is not known to be harmless."""

from __future__ import annotations

import glob
import json
import os
import re
from collections.abc import Iterator

from . import variables
from .bounds import Bounds
from .graph import Wide
from .hosts import HostView
from .patterns import ANY, is_exact
from .steps import Body, Scope

DECLARATION = "playbook_action_reads"


def all_variables(why: str, scope: Scope) -> list[object]:
    return [Wide("variables", why), variables.Variables(ANY, scope)]


def everything(why: str, scope: Scope, view: HostView) -> list[object]:
    return [*all_variables(why, scope), *checkout(why, scope, view)]


def checkout(why: str, scope: Scope, view: HostView) -> Iterator[object]:
    """The whole checkout, or the files that the user has declared in its place."""
    files, declared = view.outline.files, declared_paths(scope, view)
    if declared is None:
        yield from [files.checkout, Wide("checkout", why)]
    for entry in declared or ():
        found = glob.glob(os.path.join(glob.escape(files.root), entry), recursive=True) if is_exact(entry) else []
        yield from (files.read(os.path.normpath(path)) for path in found)
        # A mistyped path must not pass for a file that never changes.
        if not found:
            cause = (
                f"{DECLARATION} has {json.dumps(entry)}" if is_exact(entry) else f"a path in {DECLARATION} is computed"
            )
            yield from [files.checkout, Wide("checkout", f"{why}, and {cause}, which matches no file")]


def declared_paths(scope: Scope, view: HostView) -> list[str] | None:
    """Only definitions that are sure to apply count. None if some chain of includes leads here without one."""
    values = [each.value for each in view.given(DECLARATION, scope)]
    seen: set[Body] = set()

    def is_declared_for(body: Body) -> bool:
        if body in seen:
            return True
        seen.add(body)
        ways = []
        for step in body.includers:
            own = [path for role, paths in step.roles.items() if role == body.context.role for _, path in paths]
            layers = [*step.variables, *map(view.outline.values.in_file, own)]
            found = [view.outline.values.plain(layer[DECLARATION]).value for layer in layers if DECLARATION in layer]
            values.extend(found)
            ways.append(is_declared_for(step.body) or bool(found))
        return bool(ways) and all(ways)

    is_given = bool(values)
    if not ((scope.body and is_declared_for(scope.body)) or is_given):
        return None
    # An INI file or `-e` can give a list as text.
    texts = Bounds(view).texts(values, scope)
    entries = (re.findall(r"[^\s,'\"\[\]]+", text) if re.fullmatch(r"\[.*\]", text) else [text] for text in texts)
    return [entry for some in entries for entry in some]
