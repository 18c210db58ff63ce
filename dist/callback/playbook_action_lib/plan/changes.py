"""What a task changes, as digests that are the same in check mode and in a real run."""

from __future__ import annotations

import difflib
import json
import re
from collections.abc import Callable, Iterator, Mapping

from ..events.diffs import as_text, diffs_in, omission_in
from ..events.json_values import as_json
from ..events.types import Change
from ..internals.results import TaskResult, Values
from ..source.portable import COMMIT
from ..source.reads import digest_of

# Filters such as `difference` give a new order each time.
UNORDERED = ("name", "pkg", "package", "groups")
# These differ from one minute to the next, whatever the task does.
FILE_TIMES = ("atime", "mtime")
# Only the pair is a header: one such line alone removes a comment of SQL or Lua.
HEADER = re.compile(r"^--- .*\n\+\+\+ .*|^@@ .*", re.M)
PACKAGE_LIST = re.compile(r"^(The following .*):\s*\n((?: .*\n?)+)", re.M)
# Lists of packages that apt leaves alone, or that another list has too.
ASIDE = re.compile(r"no longer required|kept back|additional packages|extra packages|will NOT be|deferred")
# The totals, and the progress that dpkg reports at greater length in a real run.
PROGRESS = re.compile(
    r"^(?:\d+ (?:packages )?upgraded|Use '|\(Reading database|Selecting previously|Preparing to unpack|Unpacking"
    r"|Setting up|Processing triggers).*",
    re.M,
)


def change_of(result: TaskResult, portable: Callable[[str], str], with_diffs: bool) -> Change:
    host = re.compile(rf"(?<![A-Za-z0-9]){re.escape(result.host)}(?![A-Za-z0-9])")

    def general(text: str) -> str:
        """The same on hosts that change alike, which keeps a large plan small."""
        role = result.task.role_folder
        return host.sub("(host)", portable(text.replace(role, "(role)") if role else text))

    diffs = diffs_in(result.values) if with_diffs else []
    texts = [diff for diff in diffs if not isinstance(diff.get("after"), Mapping) and not omission_in(diff)]
    befores, afters = ([general(as_text(diff.get(side))) for diff in texts] for side in ("before", "after"))
    lines = [line for before, after in zip(befores, afters) for line in _changed_lines(before, after)]
    lines += [general(part) for diff in diffs for part in _parts_of(str(diff.get("prepared") or ""))]
    if result.task.action == "git":
        # The commit that it would deploy, which no argument need name.
        lines = [general(str(result.values.get("after")))]
    attributes = [general(line) for diff in diffs for line in _attribute_lines(diff)]
    return {
        "arguments": digest_of(general(_arguments_of(result, [as_text(diff.get("after")) for diff in texts]))),
        "lines": [digest_of(line) for line in _numbered(lines)],
        "attributes": sorted(line[0] + digest_of(line) for line in attributes),
        "removed": sum(line.startswith("-") for line in lines),
        "before": digest_of(befores) if any(befores) or any(afters) else "",
        "after": digest_of(afters) if any(befores) or any(afters) else "",
        "creates": any(after and not before for before, after in zip(befores, afters)) or any(map(_creates, diffs)),
        "isWhole": bool(lines or attributes) and not any(omission_in(diff) or diff.get("prepared") for diff in diffs),
        "isItem": result.task.has_loop,
    }


def _arguments_of(result: TaskResult, afters: list[str]) -> str:
    """Less one that is the whole new file, which the diff speaks for."""
    arguments = {name: as_json(value) for name, value in result.task.args.items() if value not in afters or not value}
    for name in UNORDERED:
        if isinstance(items := arguments.get(name), list):
            arguments[name] = sorted(items, key=str)
    return json.dumps(arguments, sort_keys=True, ensure_ascii=False, default=str)


def _changed_lines(before: str, after: str) -> list[str]:
    """Their numbers and their context move when an earlier task has been applied."""
    hunks = list(difflib.unified_diff(before.splitlines(True), after.splitlines(True), n=0))[2:]
    lines = [line for line in hunks if line[0] in "-+"]
    # A line that gets this run's commit id held that of whichever run came last.
    for added in [line for line in lines if line[0] == "+" and COMMIT in line]:
        earlier = re.compile("[0-9a-f]{7,64}".join(map(re.escape, f"-{added[1:]}".split(COMMIT))))
        lines = [f"-{added[1:]}" if earlier.fullmatch(line) else line for line in lines]
    return lines


def _parts_of(prepared: str) -> list[str]:
    """A module's own text: apt's packages, or a diff's changed lines less a header with the time, or else its words."""
    if lists := PACKAGE_LIST.findall(prepared):
        # Each with its heading, since an approved upgrade is not an approved removal.
        return sorted(f"{what} {name}" for what, names in lists if not ASIDE.search(what) for name in names.split())
    text = HEADER.sub("", prepared)
    changed = [line for line in text.splitlines() if line.startswith(("+", "-"))]
    return changed or sorted(set(PROGRESS.sub("", text).split()))


def _attribute_lines(diff: Values) -> Iterator[str]:
    if isinstance(after := diff.get("after"), Mapping):
        before = diff.get("before")
        sides = [
            {key: value for key, value in side.items() if key not in FILE_TIMES}
            for side in (before if isinstance(before, Mapping) else {}, after)
        ]
        yield from (
            line.rstrip(",\n") for line in _changed_lines(*(as_text(side).replace(",\n", "\n") for side in sides))
        )


def _creates(diff: Values) -> bool:
    return isinstance(before := diff.get("before"), Mapping) and before.get("state") == "absent"


def _numbered(lines: list[str]) -> Iterator[str]:
    """Adding a line twice is more than adding it once."""
    times: dict[str, int] = {}
    for line in lines:
        times[line] = times.get(line, 0) + 1
        yield f"{times[line]} {line}"
