"""Finds the files that a name can stand for, and digests them."""

from __future__ import annotations

import contextlib
import glob
import hashlib
import os
from collections.abc import Iterator
from fnmatch import fnmatchcase

from ..internals.project import Project
from ..internals.tasks import Task
from ..internals.variables import is_vaulted
from .portable import Portable
from .reads import Read, digest_of

# In a text that the source does not wholly decide, it stands for any run of characters.
UNKNOWN = "\0"
# These differ from one clone to the next.
LEFT_OUT = (".git", "__pycache__")
MAX_PATH = 1000


def as_glob(text: str) -> str:
    return "*".join(glob.escape(part) for part in text.split(UNKNOWN))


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


class Files:
    def __init__(self, project: Project, portable: Portable) -> None:
        self._project = project
        self._portable = portable
        self._digests: dict[str, tuple[str, bool]] = {}
        self._matches: dict[object, list[str]] = {}

    def search_path(self, task: Task | None) -> list[str]:
        return list(dict.fromkeys([*(task.search_path() if task else ()), self._project.folder]))

    def find(self, task: Task | None, subfolder: str, name: str) -> list[str]:
        """The one that Ansible would take, or for a name with unknown parts all that it could."""
        if not name or len(name) > MAX_PATH or "\n" in name:
            return []
        if UNKNOWN not in name and task:
            with contextlib.suppress(Exception):
                return [os.path.normpath(task.find_file(subfolder, name))]
            return []
        folders = self.search_path(task)
        # A name that could be anything would be the whole repository.
        is_vague = name.startswith(UNKNOWN) and "/" not in name and (len(folders) > 1 or not name.strip(UNKNOWN))
        usual = [os.path.join(folder, subfolder) for folder in folders]
        return self.matching(name, usual, deeply=True) + ([] if is_vague else self.matching(name, folders))

    def matching(self, name: str, folders: list[str], deeply: bool = False) -> list[str]:
        """With `deeply`, an unknown part can hold slashes."""
        key = name, tuple(folders), deeply
        if key not in self._matches:
            found = [os.path.normpath(path) for folder in folders for path in self._below(folder, name, deeply)]
            self._matches[key] = list(dict.fromkeys(found))
        return self._matches[key]

    def _below(self, folder: str, name: str, deeply: bool) -> list[str]:
        pattern = os.path.join(
            glob.escape(folder), as_glob(os.path.expanduser(name) if name[0] == "~" and UNKNOWN not in name else name)
        )
        if UNKNOWN in name and not self.is_in_checkout(os.path.join(folder, name.partition(UNKNOWN)[0]), or_is=True):
            return []
        paths = sorted(glob.glob(pattern))
        if deeply and UNKNOWN in name:
            paths += [path for path in walk(folder) if fnmatchcase(path, pattern.rstrip("/"))]
        return paths

    def is_in_checkout(self, path: str, or_is: bool = False) -> bool:
        """Or in a role or collection that was installed for it."""
        folders = [os.getcwd(), self._project.folder, *self._project.role_folders()]
        path = os.path.normpath(path)
        if not or_is and (path in folders or self._portable.paths(path) == "(workspace)"):
            return False
        is_named = self._portable.paths(path).startswith("(workspace)") or "/ansible_collections/" in path
        return is_named or any(f"{path}/".startswith(f"{folder}/") for folder in folders)

    def read(self, path: str) -> Read:
        digest, has_vault = self._digest(path)
        return self.read_as(path, digest, has_vault)

    def read_as(self, path: str, content: str, has_vault: bool) -> Read:
        # What is outside the checkout, such as a key file, may be a secret.
        is_ours = self.is_in_checkout(path, or_is=True)
        digest = digest_of("file", os.path.basename(path), content)
        return Read("file", "", path, "vault" if has_vault else "file" if is_ours else "given", digest)

    def is_vaulted(self, path: str) -> bool:
        return os.path.isfile(path) and is_vaulted(path)

    def text(self, path: str) -> tuple[str, bool]:
        """And whether it is from a vault."""
        if is_vaulted(path):
            return self._decrypted(path).decode("utf-8", "surrogateescape"), True
        with open(path, encoding="utf-8", errors="surrogateescape", newline="") as file:
            return file.read(), False

    def _decrypted(self, path: str) -> bytes:
        """With no password that opens it, its ciphertext."""
        with contextlib.suppress(Exception):
            return self._project.decrypted(path)
        with open(path, "rb") as file:
            return file.read()

    def _digest(self, path: str) -> tuple[str, bool]:
        if path not in self._digests:
            inside = list(walk(path)) if os.path.isdir(path) else []
            parts = [self._entry(each) for each in [path, *inside]]
            names = [(os.path.relpath(each, path), os.path.islink(each) and os.readlink(each)) for each in inside]
            self._digests[path] = digest_of(names, parts), any(vaulted for _, vaulted in parts)
        return self._digests[path]

    def _entry(self, path: str) -> tuple[str, bool]:
        # Never a pipe or a device, which could be read for ever.
        if not os.path.isfile(path) or not os.access(path, os.R_OK):
            return "", False
        content, vaulted = hashlib.sha256(), is_vaulted(path)
        if vaulted:
            content.update(self._decrypted(path))
        else:
            with open(path, "rb") as file:
                while chunk := file.read(2**20):
                    content.update(chunk)
        return f"{content.hexdigest()} {os.stat(path).st_mode & 0o100}", vaulted
