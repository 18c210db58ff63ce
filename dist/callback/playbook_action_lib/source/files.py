"""Finds the files that a name could stand for, and digests them."""

from __future__ import annotations

import functools
import glob
import hashlib
import os
import re
from collections.abc import Iterable, Iterator

from ..events.types import ReadOrigin, SourceRequest
from ..internals.project import Project
from ..internals.variables import is_vaulted
from .patterns import ANY, GAP, is_exact, regex_of
from .portable import THROWAWAY, Portable
from .reads import Read, digest_of

# These differ from one clone to the next.
LEFT_OUT = (".git", "__pycache__")
MAX_PATH = 1000


def walk(top: str) -> Iterator[str]:
    """All below a folder, through links too. Each folder is entered once, so links cannot make it loop."""
    entered: set[str] = set()
    for folder, subfolders, names in os.walk(top, followlinks=True):
        if os.path.realpath(folder) in entered:
            subfolders.clear()
            continue
        entered.add(os.path.realpath(folder))
        subfolders[:] = sorted(name for name in subfolders if name not in LEFT_OUT)
        yield from (os.path.join(folder, name) for name in sorted([*subfolders, *names]) if name not in LEFT_OUT)


def is_below(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")


def is_bounded(pattern: str) -> bool:
    """Whether its literal parts keep it from being any file at all."""
    return is_exact(pattern) or bool(re.search(r"[^\W_]", pattern))


class Files:
    def __init__(self, project: Project, portable: Portable, request: SourceRequest) -> None:
        self._project, self._portable = project, portable
        self.root, self._listed = request["root"], request["trackedFiles"]
        self._action_files = [path for path in request["stepFiles"] if not is_below(self.root, path)]
        # Each role's name by its folder, since where a role is installed may differ between two runs.
        self.role_names: dict[str, str] = {}
        self.find = functools.cache(self._find)
        self.read = functools.cache(self._read)
        self.text = functools.cache(self._text)
        self.is_vaulted = functools.cache(lambda path: _is_readable(path) and is_vaulted(path))
        self.is_tracked_or_installed = functools.cache(self._is_tracked_or_installed)
        self._walk = functools.cache(self._below)
        self._entry = functools.cache(self._digest_of_entry)

    @functools.cached_property
    def tracked(self) -> dict[str, None]:
        """The files that Git tracks, or without Git all but the step's own."""
        listed = self._listed
        paths = self._walk(self.root) if listed is None else [os.path.join(self.root, name) for name in listed]
        return dict.fromkeys(sorted(path for path in paths if listed is not None or not os.path.isdir(path)))

    @functools.cached_property
    def checkout(self) -> Read:
        # A vault counts by its ciphertext, so that no secret is decrypted that no task asks for.
        entries = [(os.path.relpath(path, self.root), self._entry(path, False)) for path in self.tracked]
        digest = digest_of("checkout", entries)
        return Read("checkout", "", "", "file", digest, digest)

    def _is_tracked_or_installed(self, path: str) -> bool:
        """If so, it is not something that a run has built."""
        inside = [os.path.realpath(path), path, *self._walk(path)]
        return any(each in self.tracked for each in inside) or bool(self._role_folder_of(path))

    def _below(self, folder: str) -> list[str]:
        def is_the_actions(path: str) -> bool:
            return bool(THROWAWAY.search(path[len(folder) :])) or any(is_below(path, own) for own in self._action_files)

        return [path for path in walk(folder) if not is_the_actions(path)]

    def _find(self, name: str, folders: tuple[str, ...]) -> list[str]:
        """Gives the matches in all the folders, so that the order of Ansible's search does not matter."""
        if not name or len(name) > MAX_PATH or "\n" in name or not is_bounded(name):
            return []
        name = os.path.expanduser(name) if is_exact(name) else name
        patterns = dict.fromkeys(os.path.normpath(os.path.join(folder, name)) for folder in folders)
        return list(dict.fromkeys(path for pattern in patterns for path in self._matching(pattern)))

    def find_anywhere(self, name: str) -> list[str]:
        """A name whose beginning is unknown could be in any folder, so it is matched with each tracked file."""
        return list(filter(regex_of(name).fullmatch, self.tracked)) if name[:1] == ANY and is_bounded(name) else []

    def _matching(self, pattern: str) -> Iterable[str]:
        if is_exact(pattern):
            return filter(os.path.exists, [pattern])
        folder, fits = os.path.dirname(GAP.split(pattern)[0]), regex_of(pattern).fullmatch
        if ANY in pattern and self.is_in_project(folder):
            return filter(fits, self._walk(folder))
        # The rest of the disk is too large to walk.
        near = sorted(glob.glob("*".join(map(glob.escape, GAP.split(pattern)))))
        return filter(fits, self.tracked) if is_below(self.root, folder) else near

    def is_in_project(self, path: str) -> bool:
        """In the checkout, or in a role or collection that was installed for it."""
        return is_below(path, self.root) or "/ansible_collections/" in path or bool(self._role_folder_of(path))

    def _role_folder_of(self, path: str) -> str:
        while path not in self.role_names and path != (path := os.path.dirname(path)):
            pass
        return path if path in self.role_names else ""

    def place_of(self, path: str) -> str:
        """A form of the path that is the same in every clone and on every runner."""
        folder = self._role_folder_of(path)
        return f"{self.role_names[folder]}:{path[len(folder) :]}" if folder else self._portable.paths(path)

    def read_as(self, path: str, content: object, has_vault: bool = False) -> Read:
        # What is outside the checkout, such as a key file, may be a secret.
        origin: ReadOrigin = "given" if not self.is_in_project(path) else "vault" if has_vault else "file"
        digest = digest_of("file", self.place_of(path), content)
        return Read("file", "", path, origin, digest, digest)

    def _read(self, path: str) -> Read:
        inside = self._walk(path)
        files = [each for each in [path, *inside] if os.path.isfile(each)]
        entries = [(each[len(path) :], self._entry(each, True)) for each in [path, *inside]]
        read = self.read_as(path, entries, any(map(self.is_vaulted, files)))
        # No commit has all of a folder that holds both tracked and built files.
        is_mixed = len({each in self.tracked for each in files if not os.path.islink(each)}) > 1
        return read._replace(origin="given") if is_mixed else read

    def _text(self, path: str) -> tuple[str, bool]:
        """Its text, and whether that was decrypted. A vault that no password opens gives its ciphertext."""
        if is_vaulted(path) and (content := self._project.decrypted(path)) is not None:
            return content.decode("utf-8", "surrogateescape"), True
        with open(path, encoding="utf-8", errors="surrogateescape", newline="") as file:
            return file.read(), False

    def _digest_of_entry(self, path: str, decrypts: bool) -> object:
        link = os.path.islink(path) and self._portable.paths(os.readlink(path))
        if not _is_readable(path):
            return link
        content = hashlib.sha256()
        if decrypts and is_vaulted(path):
            content.update(self.text(path)[0].encode("utf-8", "surrogateescape"))
        else:
            with open(path, "rb") as file:
                while chunk := file.read(2**20):
                    content.update(chunk)
        return link, content.hexdigest(), os.stat(path).st_mode & 0o100


def _is_readable(path: str) -> bool:
    """A pipe or a device does not count, since reading one may never end."""
    return os.path.isfile(path) and os.access(path, os.R_OK)
