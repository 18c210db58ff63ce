"""Whether files alone decide the inventory."""

from __future__ import annotations

import os
import re

from .files import walk

DYNAMIC = re.compile(rb"\A#!|\A\x7fELF|^plugin:(?!.*constructed)", re.M)
READS_MORE = re.compile(rb"\b(lookup|query|q) *\(|^use_extra_vars", re.M)


def inventory_files(sources: list[str]) -> list[str] | None:
    # A list of hosts is no path, and the link to an inline inventory is gone by now.
    if not all(os.path.exists(source) or source == "/etc/ansible/hosts" for source in sources):
        return None
    paths = [path for source in sources for path in (source, *walk(source)) if os.path.isfile(path)]
    files = [path for path in paths if not re.search(r"/(group|host)_vars/", path)]
    return None if any(map(_is_dynamic, files)) else files


def _is_dynamic(path: str) -> bool:
    with open(path, "rb") as file:
        text = file.read()
    return bool(DYNAMIC.search(text) or (re.search(rb"^plugin:", text, re.M) and READS_MORE.search(text)))
