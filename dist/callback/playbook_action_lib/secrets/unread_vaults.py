"""Ansible decrypts a vaulted value or file when a task first uses it. A host's file can show it long before."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from itertools import islice

from ..events.playbook_contents import MAX_FILES, yaml_files

# A whole file, or an inline value. JSON escapes its line breaks.
VAULT = re.compile(r"(?<![^\s\"'])(\$ANSIBLE_VAULT;[^\s\\]+)((?:(?:\s|\\n)+[0-9a-f]+(?![\w:]))+)")
MAX_FILE_CHARACTERS = 16_000_000


def vaults_in(places: list[str]) -> Iterator[tuple[str, bool]]:
    """Each different one in these files and below these folders, and whether it is a whole file."""
    folders = list(dict.fromkeys(os.path.realpath(place) for place in places if os.path.isdir(place)))
    tops = [folder for folder in folders if not any(folder.startswith(f"{other}/") for other in folders)]
    paths = [*filter(os.path.isfile, places), *islice(yaml_files(tops, (".yml", ".yaml", ".json", "")), MAX_FILES)]
    seen: set[str] = set()
    for path in paths:
        with contextlib.suppress(OSError), open(path, encoding="latin-1") as file:
            for found in VAULT.finditer(file.read(MAX_FILE_CHARACTERS)):
                header, body = found.groups()
                if body not in seen:
                    seen.add(body)
                    yield "\n".join([header, *body.replace("\\n", " ").split()]), found.start() == 0
