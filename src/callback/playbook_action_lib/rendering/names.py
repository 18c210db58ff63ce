"""A host's names for rendering, where no placeholder may pass for another."""

from __future__ import annotations

import functools
import re
from collections.abc import Mapping

from ..internals import templating
from ..preview.names import COMMON_FACTS, LIKE_A_SECRET, HostNames, HostState, RunState
from ..preview.placeholders import placeholder
from .stamps import Stamps, Unsure, parts_of

OF_THE_RUNNER = ("template_host", "template_uid", "template_run_date", "template_mtime")
# They open their files by themselves, past all that keeps a secret out.
LOOKUPS_THAT_OPEN = ("csvfile", "ini")
# Ansible gives a task other names that begin as these do, such as `ansible_failed_task`, and an edit can change those.
SURELY_A_FACT = re.compile(
    rf"{COMMON_FACTS.pattern}|ansible_(facts|local|devices|dns|selinux|apparmor|memory_mb|swap\w+|(product|bios)_\w+"
    r"|machine_id|kernel_version|ssh_host_key_\w+|lo|(eth|en[ops]|bond|br|wg|docker)\d\w*)"
)
OPTIONAL = re.compile(
    r"""([\w.\[\]'"]+)\s*(?:\|\s*d(?:efault)?\b|is\s+(?:not\s+)?(?:un)?defined|,\s*.(?:un)?defined)"""
)


@functools.cache
def _optional_names_in(text: str) -> set[str]:
    """Were a closed vault to count as defining each of these, little could be shown without its password."""
    names = {name for path in OPTIONAL.findall(text) for name in re.findall(r"\w+", path)}
    return {name for name in names if not LIKE_A_SECRET.search(name)}


class StampedNames(HostNames):
    def __init__(
        self, stamps: Stamps, host: str, variables: Mapping[str, object], run: RunState, has_closed_vault: bool
    ) -> None:
        super().__init__(host, variables, run, has_closed_vault)
        self._stamps = stamps
        self._optional: set[str] = set()
        self.has_assumed = False

    def note_text(self, text: str) -> None:
        self._optional |= _optional_names_in(text)

    def stand_in(self, name: str, is_there: bool) -> str:
        if name in OF_THE_RUNNER or (name == "ansible_managed" and is_there and templating.managed_text() is None):
            return self._stamps.stamped("lookup", name, name)
        found = super().stand_in(name, is_there)
        # That a closed vault could override a value is no reason to leave it out.
        self.read_overridable = False
        return self._stamped(found, self._run.hosts[self.host], name, name, is_there)

    def stand_in_on(self, host: str, name: str, is_there: bool) -> str:
        self._run.hosts.setdefault(host, HostState(has_facts=True))
        found, state = super().stand_in_on(host, name, is_there), self._run.hosts[host]
        return self._stamped(found, state, name, f"{host}.{name}", is_there)

    def _stamped(self, found: str, state: HostState, name: str, shown: str, is_there: bool) -> str:
        """A fact or a closed vault's value is the same in both commits if nothing else could give that name."""
        if found == placeholder("vault", name) and name in self._optional:
            self.has_assumed = True
            return ""
        is_alone = (name == "ansible_facts" or not is_there) and found != state.open
        is_fact = found == placeholder("fact", name) and (
            SURELY_A_FACT.fullmatch(name) or not name.startswith("ansible_")
        )
        is_sure = is_alone and (is_fact or found == placeholder("vault", name))
        if is_sure and is_fact and name.startswith("ansible_") and name not in ("ansible_facts", "ansible_local"):
            # As `part` stamps the same fact in `ansible_facts`, so that either spelling can replace the other.
            facts = shown.removesuffix(name) + "ansible_facts"
            base = self._stamps.stamped("fact", facts, facts, None)
            return self._stamps.stamped("fact", shown, base, name.removeprefix("ansible_"))
        return found and self._stamps.stamped(parts_of(found)[0], shown, shown, None if is_sure else Unsure())

    def stand_in_for_term(self, lookup: str, term: str) -> str:
        return placeholder("lookup", lookup) if lookup in LOOKUPS_THAT_OPEN else super().stand_in_for_term(lookup, term)
