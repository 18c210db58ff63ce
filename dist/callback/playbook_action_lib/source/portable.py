"""Takes out of a text what may differ between two runs of one source."""

from __future__ import annotations

import re
from collections.abc import Callable

from ..events.types import ReadKind, ReadOrigin, RunDetails
from .reads import Read, digest_of

# The step's private folders, the links to them, and Ansible's temporary files.
THROWAWAY = re.compile(
    r"(?:/[\w./-]*/|\.)play-[0-9a-f]{12}|__omit_place_holder__\w+"
    r"|ansible-(?:local-\d+\w{8}|tmp-\d{10}\.\d+-\d+-\d+)(?:/\.?\w+)?"
)
COMMIT_ID = re.compile(r"(?<![0-9a-f])[0-9a-f]{7,64}(?![0-9a-f])")
COMMIT = "(commit)"
SECRET = "(secret)"
# A shorter one could be any word, and counts only as a whole value.
MIN_SECRET_INSIDE_TEXT = 8


class Portable:
    def __init__(self, details: RunDetails) -> None:
        self._folders = [(re.compile(rf"{re.escape(path)}(?![\w.-])"), name) for path, name in details["folders"]]
        # An earlier commit is checked out in the step's private folder.
        self._checkouts = [(path, name) for path, name in details["folders"] if THROWAWAY.search(path)]
        self._commits = details["commits"]
        self._secrets = set(details["secrets"])
        self._long_secrets = sorted((each for each in self._secrets if len(each) >= MIN_SECRET_INSIDE_TEXT), key=len)[
            ::-1
        ]

    def paths(self, text: str) -> str:
        for path, name in self._checkouts:
            text = text.replace(path, name)
        if "play-" in text or "ansible-" in text or "__omit" in text:
            text = THROWAWAY.sub("(throwaway)", text)
        for folder, name in self._folders if "/" in text else ():
            text = folder.sub(name, text)
        return text

    def text(self, text: str) -> str:
        """Replaces the paths, the run's own commit id, whole or shortened, and the step's secrets."""
        if text in self._secrets:
            return SECRET
        for secret in self._long_secrets:
            text = text.replace(secret, SECRET)
        text = self.paths(text)
        return COMMIT_ID.sub(self._commit, text) if self._commits else text

    def _commit(self, found: re.Match[str]) -> str:
        return COMMIT if any(commit.startswith(found[0]) for commit in self._commits) else found[0]

    def read_of(self, kind: ReadKind, name: str, value: object, file: str, origin: ReadOrigin) -> Read:
        """For a value from outside the checkout, since only such a value can hold a run's paths or secrets."""
        exact, portable = (digest_of(kind, name, _changed(value, change)) for change in (self.paths, self.text))
        return Read(kind, name, file, origin, exact, portable)


def _changed(value: object, change: Callable[[str], str]) -> object:
    if isinstance(value, dict):
        return {key: _changed(item, change) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value)(_changed(item, change) for item in value)
    # YAML reads a commit id of digits alone as a number.
    changed = change(str(value)) if isinstance(value, (str, int)) else str(value)
    return value if changed == str(value) else changed
