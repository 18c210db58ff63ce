"""The modes, owners and links that a task in check mode would replace. Even a diff of a file's text has none."""

from __future__ import annotations

from collections.abc import Mapping

from ..internals.actions import LINK, Action
from ..internals.results import Values
from ..internals.tasks import Task
from ..source.reads import digest_of

# For each argument, what `stat` calls its number and its name. A module's diff has the number too.
STAT_NAMES = {"mode": ("mode", "mode"), "owner": ("uid", "pw_name"), "group": ("gid", "gr_name")}


def wanted_by(task: Task) -> dict[str, object]:
    return {name: value for name, value in task.args.items() if name in STAT_NAMES and value is not None}


def replaced_by(action: Action, diffs: list[Values]) -> list[str] | None:
    """None if the task sets none of them, or a file is yet to be made, which a package may then bring with any."""
    stats = list(action.stats.values())
    if action.task.args.get("state") == "absent":
        links = [digest_of(each) for each in action.checksums.values() if each.startswith(LINK)]
        return links if action.checksums else None
    wanted = wanted_by(action.task)
    if not wanted or not all(stat.get("exists") for stat in stats):
        return None
    pairs = [(diff.get("before"), diff.get("after")) for diff in diffs]
    sides = [(old, new) for old, new in pairs if isinstance(old, Mapping) and isinstance(new, Mapping)]
    is_new = not stats and any(not old and isinstance(new, str) and new for old, new in pairs)
    if is_new or any(old.get("state") == "absent" for old, _ in sides) or not (stats or diffs):
        return None
    found = {
        f"{name} {old[name]}" for old, new in sides for name in wanted if name in old and old[name] != new.get(name)
    }
    # `copy` does not come to them in check mode if the text differs.
    files = [stat for stat in stats if stat.get("isreg")]
    for stat in [] if sides and len(files) == 1 else files:
        found |= {f"{name} {stat.get(STAT_NAMES[name][0])}" for name in wanted if not _has(stat, name, wanted[name])}
    return sorted(found)


def _has(stat: Values, name: str, wanted: object) -> bool:
    """A symbolic mode is never known to be there already."""
    text = f"{wanted:o}" if name == "mode" and isinstance(wanted, int) else str(wanted)
    return (text.zfill(4) if name == "mode" else text) in [str(stat.get(key)) for key in STAT_NAMES[name]]
