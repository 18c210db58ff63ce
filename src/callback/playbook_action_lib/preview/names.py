"""What is known of the names that a host has at one point of the run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from ..internals.vault import LOCKED
from ..source import harmless
from .hooks import FAILED, Fault
from .placeholders import placeholder, unknowns_within
from .runner_files import RunnerFiles

COMMON_FACTS = re.compile(
    rf"{harmless.ONE_WORD_FACTS.pattern}|ansible_(all_ipv\d_addresses|date_time|default_ipv\d|env|interfaces"
    r"|mem(total|free)_mb|mounts|processor\w*|user_(dir|id|uid|gid))"
)
# No variables file can set these.
MAGIC = re.compile(
    r"inventory_\w+|group_names|groups|hostvars|omit|playbook_dir|role_(name|path)|lookup|query|q|range|dict|namespace"
    r"|ansible_(check_mode|play_\w+|version|limit)"
)
LIKE_A_SECRET = re.compile(r"vault|secret|pass|token|key|credential", re.I)
LOOKUPS_OF_FILES = ("csvfile", "file", "fileglob", "filetree", "first_found", "ini", "template")


@dataclass
class HostState:
    """What the run has done to a host so far, apart from the variables that Ansible holds for it."""

    has_facts: bool = False
    # A placeholder, once something has happened that could have set any name.
    open: str = ""
    # Patterns of the names that modules may have returned as facts.
    may_have: set[str] = field(default_factory=set)
    cached_facts: frozenset[str] = frozenset()

    def gather_facts(self) -> None:
        self.has_facts = True

    def open_to(self, unknown: str) -> None:
        self.open = self.open or unknown


@dataclass
class RunState:
    files: RunnerFiles
    extra: Mapping[str, object]
    hosts: dict[str, HostState] = field(default_factory=dict)
    # A placeholder, once hosts or groups may have been made that are not known.
    inventory: str = ""
    # Hosts do not wait for each other, so what another has set by now is not known.
    is_free: bool = False
    has_ended_hosts: bool = False

    def start_play(self, is_free: bool) -> None:
        self.is_free, self.has_ended_hosts = is_free, False

    def note_ending(self) -> None:
        self.has_ended_hosts = True

    def lose_inventory(self, unknown: str) -> None:
        self.inventory = unknown


class HostNames:
    """One task's view on one host. It collects what its evaluations come to."""

    def __init__(self, host: str, variables: Mapping[str, object], run: RunState, has_closed_vault: bool) -> None:
        self.host, self.variables = host, variables
        self._run, self._has_closed_vault = run, has_closed_vault
        self.faults: list[Fault] = []
        self.unknowns: set[str] = set()
        # It has read a value that `overrider` may have replaced, or a fact from the cache.
        self.read_overridable = False
        self.read_cached = False
        # Those of a loop whose items nothing could have replaced.
        self.fixed: set[str] = set()

    @property
    def search_path(self) -> list[str]:
        folders = self.variables["ansible_search_path"]
        return list(map(str, folders)) if isinstance(folders, list) else []

    @property
    def overrider(self) -> str:
        """A placeholder for what could have given any variable another value; else empty."""
        return self._run.hosts[self.host].open or (placeholder("vault", "") if self._has_closed_vault else "")

    @property
    def is_open(self) -> bool:
        return bool(self._run.hosts[self.host].open)

    @property
    def may_have_any_file(self) -> bool:
        return self._run.files.may_be_any

    def start_text(self) -> None:
        self.read_overridable = False

    def add_variables(self, more: Mapping[str, object]) -> None:
        self.variables = {**self.variables, **more}

    def note(self, *values: object) -> None:
        self.unknowns.update(each for each in unknowns_within(values) if each != FAILED)

    def add_fault(self, fault: Fault) -> None:
        is_syntax = fault.message.startswith(("Syntax error", "unexpected", "Unexpected end", "expected", "No filter"))
        if self.read_overridable and not is_syntax:
            self.unknowns.add(self.overrider)
        else:
            self.faults.append(fault)

    def known_names(self) -> Iterable[str]:
        return [name for name in self.variables if not name.startswith(LOCKED)]

    def stand_in(self, name: str, is_there: bool) -> str:
        """A placeholder in place of what Ansible has for a name, or has not; else empty."""
        if name == "vars":
            return placeholder("result", name)
        if name in ("groups", "group_names") and self._run.inventory:
            return self._run.inventory
        if name in ("ansible_play_hosts", "ansible_play_batch", "play_hosts") and self._run.has_ended_hosts:
            return placeholder("result", name)
        if is_there and self.overrider and name not in self._run.extra and not MAGIC.fullmatch(name):
            self.read_overridable |= name not in self.fixed
        return self._stand_in(self._run.hosts[self.host], name, is_there, self._has_closed_vault)

    def stand_in_on(self, host: str, name: str, is_there: bool) -> str:
        if not is_there and self._run.is_free and host != self.host:
            return placeholder("result", name)
        state = self._run.hosts.get(host) or HostState()
        return self._stand_in(state, name, is_there, self._has_closed_vault or self._run.files.has_closed_vault)

    def _stand_in(self, state: HostState, name: str, is_there: bool, has_closed_vault: bool) -> str:
        if is_there and state.cached_facts and (name == "ansible_facts" or name in state.cached_facts):
            self.read_cached = True
            return ""
        if name == "ansible_facts" or (
            state.has_facts and COMMON_FACTS.fullmatch(name) and name not in self._run.extra
        ):
            return placeholder("fact", name)
        if any(fnmatchcase(name, pattern) for pattern in state.may_have):
            return placeholder("fact", name)
        if is_there:
            return ""
        # A task also gets its connection's settings, and a rescue the failure, under such names.
        if name.startswith("ansible_") and (state.has_facts or not COMMON_FACTS.fullmatch(name)):
            return placeholder("fact", name)
        return state.open or (placeholder("vault", name) if has_closed_vault else "")

    def stand_in_part(self, base: object, key: object) -> str:
        if type(base).__name__ == "HostVars":
            return self._run.inventory
        return placeholder("fact", str(key)) if self.read_cached else ""

    def stand_in_for_term(self, lookup: str, term: str) -> str:
        if lookup == "vars":
            return self.stand_in(term, term in self.variables)
        if lookup == "password":
            self._run.files.note_written(term, is_opaque=False)
        if lookup == "inventory_hostnames":
            return self._run.inventory
        may_differ = lookup in LOOKUPS_OF_FILES and self._run.files.may_differ(term, self.search_path)
        return placeholder("lookup", os.path.basename(term)) if may_differ else ""
