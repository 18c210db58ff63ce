"""What a task reads of other hosts' variables."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from ..internals.vault import LOCKED
from .files import UNKNOWN
from .guess import is_known, texts_in
from .names import HOST_NAMES
from .place import CONNECTION, Place
from .reads import Findings, Found, Read, digest_of, most_secret

if TYPE_CHECKING:
    from .scan import Scan


def as_seen_from_elsewhere(place: Place, found: Found, name: str) -> Found:
    """What was found on a host, for a task on another: its own values are spelled out."""
    own = [place.world.own_read(each, place.host) for each in sorted(found.own - HOST_NAMES)]
    reads = {*found.reads, *own}
    digest = digest_of(name, place.host, sorted(read.digest for read in reads))
    whole = Read("variable", name, "", most_secret(reads), digest)
    return Found(frozenset([whole]), frozenset(), *found[2:])


def scan_hostvars(scan: Scan, hosts: list[object], names: list[object]) -> None:
    world = scan.place.world
    known = world.project.variables.groups()["all"]
    texts = tuple(dict.fromkeys(texts_in(hosts)))
    wanted = texts if all(map(is_known, texts)) else (*known, "localhost")
    for name in texts_in(names):
        key = wanted, name, world.project.folder, scan.place.setting.is_at_any_time
        is_current = scan.place.setting.bindings is world.bindings
        found = world.foreign.get(key) if is_current else None
        if found is None:
            # For a variable that reads itself on other hosts.
            world.foreign[key] = Found()
            found = world.foreign[key] = _on_hosts(scan, wanted, name)
            if not is_current:
                world.foreign.pop(key, None)
        scan.findings.add(found)


def _on_hosts(scan: Scan, hosts: Iterable[str], name: str) -> Found:
    world = scan.place.world
    label = "the delegate's address" if name == CONNECTION else f"hostvars[].{name.replace(UNKNOWN, '*')}"
    findings, known = Findings(), {*world.project.variables.groups()["all"], "localhost"}
    for host in filter(known.__contains__, hosts):
        there = scan.at(Place(scan.place.setting.for_hostvars(), host))
        there.variables_like([name] if name != CONNECTION else [*world.of_host(host).connection])
        there.variables_like([each for each in world.of_host(host).connection if each.startswith(LOCKED)])
        findings.add(as_seen_from_elsewhere(there.place, there.found(), label))
        if there.findings.setters or (name != CONNECTION and there.findings.flags & {"undecided", "undefined"}):
            findings.others.add(host)
    whole = Read(
        "variable", label, "", most_secret(findings.reads), digest_of(sorted(r.digest for r in findings.reads))
    )
    # Ansible's own hostvars knows nothing of what tasks would have set.
    findings.flags.update(["undecided"] if findings.setters else [])
    return Found(frozenset([whole]), *findings.frozen()[1:])
