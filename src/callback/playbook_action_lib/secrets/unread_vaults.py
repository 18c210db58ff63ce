"""Ansible decrypts an inline !vault value when a task first uses it. A host's file can show it long before."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from itertools import islice

from ..events.playbook_contents import MAX_FILES, yaml_files

# After something, since a file that starts with it is a whole vault. JSON escapes its line breaks.
INLINE = re.compile(r"(?<=[\s\"'])(\$ANSIBLE_VAULT;[^\s\\]+)((?:(?:\s|\\n)+[0-9a-f]+(?![\w:]))+)")
MAX_FILE_CHARACTERS = 16_000_000


def inline_vaults(places: list[str]) -> Iterator[str]:
    """Each different one in these files, and below these folders."""
    folders = list(dict.fromkeys(os.path.realpath(place) for place in places if os.path.isdir(place)))
    tops = [folder for folder in folders if not any(folder.startswith(f"{other}/") for other in folders)]
    paths = [*filter(os.path.isfile, places), *islice(yaml_files(tops, (".yml", ".yaml", ".json", "")), MAX_FILES)]
    seen: set[str] = set()
    for path in paths:
        with contextlib.suppress(OSError), open(path, encoding="latin-1") as file:
            for header, body in INLINE.findall(file.read(MAX_FILE_CHARACTERS)):
                if body not in seen:
                    seen.add(body)
                    yield "\n".join([header, *body.replace("\\n", " ").split()])
