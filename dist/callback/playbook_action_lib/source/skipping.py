"""What it takes to run a step, or to skip it, without changing what the rest of the run does."""

from __future__ import annotations

import functools
from typing import Literal

from ..events.types import SkippingRule
from ..internals.skipping import skip_key
from . import harmless
from .graph import Needs
from .outline import Outline
from .steps import PlayOutline, Step
from .tasks import PlayHosts
from .written import ROLE_ENTRY


def needed_by_plays(outline: Outline) -> set[Step]:
    """The steps that set a variable in a play's `hosts`, which Ansible renders even if no task is to run."""
    view = outline.hosts.view(outline.localhost)
    found = (each for play in outline.open_plays for each in outline.hosts.graph.all_of(PlayHosts(play), view))
    return {each.step for each in found if isinstance(each, Needs)}


def rule_of(step: Step, outline: Outline, changes_no_host: bool, is_needed_by_a_play: bool) -> SkippingRule:
    task, context, inheritance = step.task, step.context, outline.inheritance
    is_unbounded = task.is_includer and any(each.kind == "unbounded" for each in outline.targets.get(step, ()))
    runs_with = "run" if is_needed_by_a_play or is_unbounded else _runs_with(step, outline)
    is_meant_to = task.meta or _is_around_roles(step, outline) or "always" in context.tags
    # An entry of a role belongs to that role, and not to the play or to the role that depends on it.
    inner = [body.context for body in step.loads if not body.context.is_handler and task.action == ROLE_ENTRY]
    entries = [each for body in step.loads for each in body.steps if each.task.action == ROLE_ENTRY]
    needed = {body.context.owner for entry in entries for body in entry.loads if not body.context.is_handler}
    is_for_all = outline.hosts_acting_for_others(step) or (
        task.action in ("assert", "fail") and inheritance.may_be_on(step, "any_errors_fatal")
    )
    return {
        "owner": inner[0].owner if inner else context.owner,
        "dependencies": sorted(needed),
        "runsWith": runs_with,
        "runsAlone": bool(changes_no_host or is_meant_to) and not is_unbounded,
        "needsAllHosts": bool(is_for_all),
        "key": skip_key(context.owner, task.path, task.action),
    }


def _runs_with(step: Step, outline: Outline) -> Literal["run", "host", "play"] | None:
    task, context = step.task, step.context
    if context.is_handler or task.is_static or task.action == "validate_argument_spec":
        return None
    if task.action in ("add_host", "group_by") or (task.meta and task.meta not in harmless.META_WITHIN_A_PLAY):
        return "run"
    # An assert or a fail can keep a host from all that follows. In a rescue, it only passes a failure on.
    is_check = task.action in ("assert", "fail") and not outline.inheritance.blocks(step, "rescue")
    # Outside a role, as in a play that is there only to check, it can stop the whole run.
    if is_check and not context.role:
        return "run"
    if is_check or "always" in context.tags:
        return "host"
    return "play" if _is_around_roles(step, outline) or task.meta else None


def _is_around_roles(step: Step, outline: Outline) -> bool:
    is_own = not step.context.role and not step.task.is_includer
    return step.context.is_around_roles or (is_own and _has_tasks_around_roles(step.play, outline))


@functools.cache
def _has_tasks_around_roles(play: PlayOutline, outline: Outline) -> bool:
    """Its `tasks` include roles, or are all that could undo what its `pre_tasks` do."""
    steps, sections = outline.links.steps[play], play.written.sections
    own = [step for step in steps if not step.context.role and step.task.action != ROLE_ENTRY]
    changes_first = any(step.context.is_around_roles and not outline.is_read_only(step) for step in steps)
    includes_roles = any(step.roles and not step.context.is_around_roles for step in own)
    return includes_roles or (changes_first and bool(sections["pre_tasks"]) and not sections["post_tasks"])
