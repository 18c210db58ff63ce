"""What a call of a lookup reads. None is run here."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING

from jinja2 import nodes

from .files import UNKNOWN, as_glob, walk
from .guess import Locals, first_found_names, is_known, texts_in
from .jinja import syntax_in
from .reads import Read, digest_of

if TYPE_CHECKING:
    from .scan import Scan

# These only read the checkout, so Ansible may run them here.
PURE_LOOKUPS = {"dict", "items", "list", "nested", "cartesian", "together", "subelements", "sequence", "flattened"}
PURE_LOOKUPS |= {"indexed_items", "vars", "env", "file", "fileglob", "first_found", "ini", "csvfile", "unvault"}
LOOKUPS_OF_FILES = {"file", "unvault", "template", "fileglob", "first_found", "filetree", "sops"}


def scan_lookup(scan: Scan, name: str, call: nodes.Call, names: Locals) -> None:
    kind = name.split(".")[-1]
    scan.plugin("lookup", name)
    if kind not in PURE_LOOKUPS or (is_known(name) and scan.place.world.code.of("lookup", name, []).reads):
        scan.findings.flags.add("undecided")
    if kind in ("pipe", "lines") or not is_known(name):
        scan.findings.flags.add("command")
    if kind in PURE_LOOKUPS - LOOKUPS_OF_FILES - {"env", "vars", "ini", "csvfile"}:
        return
    given = [*call.args[1:], *filter(None, [call.dyn_args])]
    terms = [value for term in given for value in scan.guess.node(term, names)]
    options = {each.key: scan.guess.node(each.value, names) for each in call.kwargs}
    _lookup_terms(scan, kind, terms, options)


def _lookup_terms(scan: Scan, kind: str, terms: list[object], options: dict[str, list[object]]) -> None:
    if kind == "env":
        scan.findings.reads.update(read for name in texts_in(terms) for read in _environment(scan, name))
    elif kind in ("vars", "varnames"):
        scan.variables_like(terms if kind == "vars" else _names_matching(scan, terms))
    elif kind == "inventory_hostnames":
        scan.groups([UNKNOWN])
    elif kind == "first_found":
        _first_found(scan, [*terms, options])
    elif kind in LOOKUPS_OF_FILES:
        for name in texts_in(terms):
            pattern = re.sub(r"[*?]|\[.*?\]", UNKNOWN, name) if kind == "fileglob" else name
            syntax = syntax_in({option: values[0] for option, values in options.items() if values})
            scan.file(pattern, as_template=kind == "template", syntax=syntax)
            if kind == "filetree":
                _templates_below(scan, name)
    else:
        for text in texts_in([*terms, *options.values()]):
            scan.files_named_in(text, any_word=kind in ("ini", "csvfile"))


def _templates_below(scan: Scan, name: str) -> None:
    """The paths that filetree gives are not known here, so a task that renders one can render all."""
    task = scan.place.setting.task
    if task and "template" in task.action:
        for folder in scan.place.world.files.find(task, "files", name):
            for path in walk(folder):
                scan.template(path)


def _names_matching(scan: Scan, patterns: list[object]) -> list[object]:
    texts = list(texts_in(patterns))
    if not all(map(is_known, texts)):
        return [UNKNOWN]
    return [name for name in scan.place.names() if any(re.search(text, name) for text in texts)]


def _environment(scan: Scan, pattern: str) -> Iterable[Read]:
    for name in (
        [pattern] if is_known(pattern) else [each for each in os.environ if fnmatchcase(each, as_glob(pattern))]
    ):
        value = scan.place.world.portable.text(os.environ.get(name, ""))
        yield Read("environment", name, "", "given", digest_of("environment", name, value))


def _first_found(scan: Scan, terms: list[object]) -> None:
    """Only which files there are. Whatever takes the path reads the file."""
    files, task = scan.place.world.files, scan.place.setting.task
    # The lookup chooses its folder by the task's action, and so would search another if Ansible ran it here.
    folder = next((f"{kind}s" for kind in ("template", "var") if task and kind in task.action), "files")
    scan.findings.flags.add("undecided")
    for path in (path for name in first_found_names(terms) for path in files.find(task, folder, name)):
        scan.findings.reads.add(files.read_as(path, "is there", has_vault=False))
