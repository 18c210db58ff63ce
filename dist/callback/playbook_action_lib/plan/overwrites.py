"""What a task in check mode would overwrite. It is worked out in the worker, and only a digest leaves that."""

from __future__ import annotations

import re
import shlex
import uuid
from collections import Counter
from collections.abc import Mapping
from functools import partial

from ..events.diffs import diffs_in, omission_in, texts_of
from ..events.types import Overwritten, PreviewSettings
from ..internals import options
from ..internals.actions import LINK, Action, Outcome, around_actions, note_on
from ..internals.results import Values
from ..internals.tasks import Task
from ..preview.shown import short_name
from ..source.reads import digest_of
from .attributes import replaced_by, wanted_by

# They need no diff to tell what they replace.
TAKE_CHECKSUMS = ("copy", "template")
REPLACING_STATES = ("absent", "link", "hard")
REMOVED_LINE = re.compile(r"^-(?!-- ).*", re.M)
# It passes only if dpkg, ucf or rpm has the checksum of this very file.
IS_AS_PACKAGED = r"""
md5=$(md5sum < "$1") && md5=${md5%% *} && {
  dpkg-query -W -f='${Conffiles}\n' | grep -qxF " $1 $md5" ||
  grep -qxF -e "$md5  ${1#/}" -e "$md5  $1" /var/lib/ucf/hashfile /var/lib/dpkg/info/*.md5sums
} && exit
sha=$(sha256sum < "$1") && rpm -qf --dump "$1" | grep -F "$1 " | grep -qF " ${sha%% *} "
"""


def watch_overwrites(settings: PreviewSettings | None) -> None:
    if settings and options.check():
        around_actions(partial(_watch, options.diff() and not settings["ignoresDiffs"], settings["asksPackages"]))


def overwritten_by(task: Task) -> Overwritten:
    """A task that was not watched gets a digest that matches no other."""
    note = note_on(task) or {"unseen": uuid.uuid4().hex, "isLoss": True}
    overwritten: Overwritten = {"unseen": str(note["unseen"]), "isLoss": bool(note["isLoss"])}
    if isinstance(replaced := note.get("replaced"), list):
        overwritten["replaced"] = [str(each) for each in replaced]
    return overwritten


def hides_a_loss(task: Task) -> bool:
    """For a result that reports no change, as `changed_when` can make it."""
    return bool((note_on(task) or {}).get("isLoss"))


def _watch(with_diffs: bool, asks_packages: bool, action: Action) -> Outcome:
    task = action.task
    if not task.check_mode:
        return action.run()
    outcome, diffs = _run_for_diffs(action)
    may_be_hidden = not with_diffs or not task.diff or task.may_be_no_log or task.conditions("changed_when")
    is_shown = not may_be_hidden and bool(diffs) and not any(map(omission_in, diffs))
    lost, paths, is_in_diffs = _lost(action, diffs) if outcome.get("changed") else ([], [], True)
    is_packaged = asks_packages and lost and paths and all(_is_as_packaged(action, path) for path in paths)
    unseen = digest_of(sorted(lost)) if lost and not (is_shown and is_in_diffs) else ""
    # A package's script makes links that no list has, such as that of a default site.
    removes_link = task.args.get("state") == "absent" and all(each.startswith(LINK) for each in lost)
    is_loss = bool(lost) and not is_packaged and not removes_link
    replaced = replaced_by(action, diffs) if outcome.get("changed") else None
    action.leave_note({"unseen": unseen, "isLoss": is_loss, "replaced": replaced})
    return outcome


def _run_for_diffs(action: Action) -> tuple[Outcome, list[Values]]:
    task = action.task
    name = short_name(task.action)
    if task.diff or name in TAKE_CHECKSUMS or (name == "file" and not wanted_by(task)):
        outcome = action.run()
        return outcome, diffs_in(outcome)
    with action.in_diff_mode():
        outcome = action.run()
    diffs, given = diffs_in(outcome), outcome.pop("diff", None)
    if given is not None and task.registers:
        outcome["diff"] = _blank(given)
    return outcome, diffs


def _blank(value: object) -> object:
    """As many modules give it with diffs off, where a playbook may read it."""
    if isinstance(value, Mapping):
        return {key: _blank(each) for key, each in value.items() if key in ("before", "after")}
    return [_blank(each) for each in value] if isinstance(value, list) else ""


def _lost(action: Action, diffs: list[Values]) -> tuple[list[str], list[str], bool]:
    """The checksums of the files or else the lines that would go, their paths, and whether the diffs have them."""
    arguments, is_in_diffs = action.task.args, bool(action.checksums)
    is_file = short_name(action.task.action) == "file"
    path = arguments.get("dest") or arguments.get("path") or (is_file and arguments.get("name"))
    paths = [path] if isinstance(path, str) else []
    if not action.checksums:
        texts = [texts_of(diff) for diff in diffs if not isinstance(diff.get("after"), Mapping)]
        if any(map(any, texts)):
            return [line for each in texts for line in _removed_lines(*each)], paths, True
        if paths and (not is_file or arguments.get("state") in REPLACING_STATES):
            action.look_at(paths[0])
    files = {path: checksum for path, checksum in action.checksums.items() if checksum}
    return list(files.values()), list(files), is_in_diffs


def _removed_lines(before: str, after: str, prepared: str) -> list[str]:
    return [*(Counter(before.splitlines()) - Counter(after.splitlines())).elements(), *REMOVED_LINE.findall(prepared)]


def _is_as_packaged(action: Action, path: str) -> bool:
    return action.succeeds(shlex.join(["sh", "-c", IS_AS_PACKAGED, "sh", path]))
