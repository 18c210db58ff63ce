"""What did not load: a mistake, or content from Galaxy that is not installed."""

from __future__ import annotations

import functools
import glob
import os
import re
from collections.abc import Mapping

from ..events.types import ProblemKind
from ..internals import plugins
from ..internals.rehearsal import LoadError
from ..preview.placeholders import OPEN, placeholder
from .files import text_of
from .findings import Mistake

MISSING_MODULE = re.compile(
    r"couldn't resolve module/action '([^']*)'|Cannot resolve '([^']*)' to an action|The module (\S+) was"
)
MISSING_ROLE = re.compile(r"the role '([^']*)' was not found", re.I)
NOT_FOUND = re.compile(r"Could not find|Unable to retrieve file|could not be found")


def unknown_behind(error: LoadError) -> str:
    """A placeholder, if it is no mistake; else empty."""
    if module := _module_in(error):
        written = str(error.written.get("collections", "")) if isinstance(error.written, Mapping) else ""
        is_missing = plugins.is_of_missing_collection("module", module) or any(
            not plugins.collection_folder(each) for each in re.findall(r"\w+\.\w+", written + _collections_near(error))
        )
        return placeholder("galaxy", module) if is_missing else ""
    role = MISSING_ROLE.search(error.message)
    if role and (
        re.fullmatch(r"[\w-]+(\.[\w-]+)+", role[1]) or re.search(rf"\b{re.escape(role[1])}\b", _requirements())
    ):
        is_installed = role[1].count(".") == 2 and plugins.collection_folder(role[1].rpartition(".")[0])
        return "" if is_installed else placeholder("galaxy", role[1])
    return placeholder("result", "") if OPEN in error.message else ""


def hides_names(error: LoadError) -> bool:
    """Whether what is missing for it could have set variables or brought handlers."""
    module = _module_in(error)
    return module.endswith(("facts", "vars")) if module else True


def mistake_in(error: LoadError) -> Mistake:
    if module := _module_in(error):
        return Mistake(
            "arguments", f"There is no module `{module}`", error.place, module, lambda: plugins.module_names(module)
        )
    if role := MISSING_ROLE.search(error.message):
        roles = functools.partial(_roles_in, error.message)
        return Mistake("file", f"The role `{role[1]}` was not found", error.place, role[1], roles)
    kind: ProblemKind = "file" if NOT_FOUND.search(error.message) or "YAML" in error.message else "arguments"
    word = re.search(r"'(\w+)' is not a valid attribute|conflicting action statements: .*, (\w+)", error.message)
    return Mistake(kind, error.message.rstrip("."), error.place, (word[1] or word[2]) if word else "")


def _module_in(error: LoadError) -> str:
    found = MISSING_MODULE.search(error.message)
    return next(filter(None, found.groups())) if found else ""


def _roles_in(message: str) -> list[str]:
    folders = message.partition(" found in ")[2].split(":")
    return [name for folder in folders if os.path.isdir(folder) for name in os.listdir(folder)]


def _collections_near(error: LoadError) -> str:
    """Those that the task's file, or its role, lists under `collections`."""
    file = (error.place or "").rpartition(":")[0]
    texts = map(text_of, (file, re.sub(r"/(tasks|handlers)/.*", "/meta/main.yml", file)))
    return " ".join(each for text in texts for each in re.findall(r"collections:((?:\s*[-\[,]\s*[\w.]+)+)", text))


@functools.cache
def _requirements() -> str:
    return "\n".join(text_of(path) for depth in ("", "*/", "*/*/") for path in glob.glob(f"{depth}*requirements*.y*ml"))
