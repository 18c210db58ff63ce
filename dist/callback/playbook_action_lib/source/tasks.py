"""The parts of a task: whether it runs, how it runs, and what it does."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ..events.types import ReadOrigin
from . import harmless, modules, placement, texts, variables, wide
from .graph import Login, Needs, Node, ReadsOutcome, Wide
from .hosts import HostView
from .keywords import Inheritance
from .mentions import is_template, meaning_of, mentions_in
from .reads import Read, read_of
from .settings import Settings
from .steps import Body, PlayOutline, Scope, Step
from .written import Keywords, WrittenTask, as_mapping

if TYPE_CHECKING:
    from .outline import Outline

Part = Literal["condition", "how", "content"]
EXPRESSIONS = ("when", "changed_when", "failed_when", "until")
# What these do shows in what check mode reports. The other keywords say where, as whom and with what consequences.
OF_THE_CONTENT = ("changed_when", "failed_when", "until", "register")


def _part_of(keyword: str, value: object) -> str:
    if keyword == "name" and is_template(value) and mentions_in(str(value)).lookups:
        return "content"
    if keyword in harmless.KEYWORDS_WITH_NO_EFFECT | harmless.KEYWORDS_READ_ELSEWHERE:
        return ""
    is_condition = keyword in ("when", "loop", "loop_control") or keyword.startswith("with_")
    return "condition" if is_condition else "content" if keyword in OF_THE_CONTENT else "how"


def _only(part: str, layers: Iterable[Keywords]) -> list[Keywords]:
    kept = ({key: layer[key] for key in sorted(layer) if _part_of(key, layer[key]) == part} for layer in layers)
    return [layer for layer in kept if any(value != [] for value in layer.values())]


@functools.cache
def _written(task: WrittenTask, part: Part, is_in_a_vault: bool) -> tuple[Read, list[Keywords]]:
    """That part of a task's text, and its keywords."""
    layers = _only(part, task.layers)
    arguments = {name: task.arguments[name] for name in sorted(task.arguments) if name != "apply"}
    blocks = [(each.section, each.has_rescue) for each in task.blocks]
    meaning = meaning_of([layers, {"condition": [], "how": blocks, "content": [task.action, arguments]}[part]])
    origin: ReadOrigin = "vault" if task.has_vault or is_in_a_vault else "file"
    return read_of("keywords" if part == "how" else "task", "", meaning, task.file, origin), layers


def text_of(step: Step, part: Part, outline: Outline) -> tuple[Read, list[Keywords]]:
    return _written(step.task, part, outline.files.is_vaulted(step.task.file))


@functools.cache
def _around(body: Body, part: Part, inheritance: Inheritance) -> list[Keywords]:
    return _only(part, inheritance.layers_around(body))


def _in_keywords(layers: Iterable[Keywords], scope: Scope, own: frozenset[str] = frozenset()) -> Iterator[Node]:
    for keyword, value in (item for layer in layers for item in layer.items()):
        if keyword in EXPRESSIONS or (keyword == "register" and isinstance(value, dict)):
            parts = list(value.values()) if isinstance(value, dict) else value
            yield from texts.in_expressions(parts, scope, frozenset() if keyword == "when" else own)
        elif keyword == "loop_control":
            yield from texts.in_value(value, scope)
            yield from texts.in_expressions(as_mapping(value).get("break_when"), scope)
        elif keyword != "loop" and not keyword.startswith("with_"):
            yield from texts.in_value(value, scope, "user" if keyword == "remote_user" else "")


class TaskPart(Node):
    is_of_a_task = True


@dataclass(eq=False)
class Condition(TaskPart):
    """Whether it runs, and how often."""

    step: Step

    def leads_to(self, view: HostView) -> Iterator[object]:
        step = self.step
        read, layers = text_of(step, "condition", view.outline)
        yield from [read, Included(step.body)]
        # Keywords from further out are rendered with the variables of the task that inherits them.
        yield from _in_keywords([*layers, *_around(step.body, "condition", view.outline.inheritance)], step.scope)
        yield from texts.in_value(step.loop, step.scope_of_loop)
        if not step.is_surely_selected:
            tags = sorted(step.context.tags)
            yield from [read_of("task", "", tags, step.task.file), *texts.in_value(tags, step.scope)]
            yield variables.Variable("ansible_run_tags", step.scope)


@dataclass(eq=False)
class Included(TaskPart):
    """All that decides whether a file's tasks come up."""

    body: Body

    def leads_to(self, view: HostView) -> Iterator[object]:
        for step in self.body.includers:
            yield from [Needs(step), Condition(step), Content(step)]
        if not self.body.includers:
            play = self.body.play
            yield read_of("keywords", "", meaning_of(_only("condition", [play.keywords])), play.file)
            yield PlayHosts(play)


@dataclass(eq=False)
class PlayHosts(TaskPart):
    """Whether the host is in the play, where Ansible cannot say so beforehand."""

    play: PlayOutline

    def leads_to(self, view: HostView) -> Iterator[object]:
        play = self.play
        if play in view.outline.open_plays:
            yield read_of("keywords", "hosts", meaning_of(play.pattern), play.file)
            yield from [
                *texts.in_value(play.pattern, play.scope),
                variables.Variable("group_names", play.scope),
            ]


@dataclass(eq=False)
class How(TaskPart):
    """Where it runs, as whom, and with what consequences."""

    step: Step

    def leads_to(self, view: HostView) -> Iterator[object]:
        step, task = self.step, self.step.task
        read, layers = text_of(step, "how", view.outline)
        yield from [read, InheritedHow(step.body)]
        yield from _in_keywords([*layers, *_around(step.body, "how", view.outline.inheritance)], step.scope)
        if task.action in harmless.MODULES_WITH_NO_CONNECTION or task.is_static:
            return
        yield from [Connection(step.scope), *placement.plugins_of(step, view)]
        if delegates := placement.delegates_of(step, view):
            yield from variables.on_hosts(delegates, [Connection(step.play.hostvars_scope)], view)


@dataclass(eq=False)
class InheritedHow(TaskPart):
    """The part of `How` that all tasks of a file share, with the tasks that could end their play."""

    body: Body

    def leads_to(self, view: HostView) -> Iterator[object]:
        play = self.body.play
        yield from [Settings(), variables.LockedVaults(self.body.scope), *map(How, self.body.includers)]
        yield read_of("keywords", "", meaning_of(_only("how", [play.keywords])), play.file)
        for end in view.outline.links.ends[play]:
            yield from variables.set_by(end, view)


@dataclass(eq=False)
class Connection(Node):
    """The connection variables."""

    scope: Scope

    def leads_to(self, view: HostView) -> Iterator[object]:
        for name in view.connection_names(self.scope):
            is_secret, is_user = harmless.LOGIN_SECRETS.fullmatch(name), harmless.LOGIN_USER.fullmatch(name)
            yield variables.variable(name, self.scope, view, "secret" if is_secret else "user" if is_user else "")


@dataclass(eq=False)
class Content(TaskPart):
    """What it does: its module and its arguments."""

    step: Step

    def leads_to(self, view: HostView) -> Iterator[object]:
        step, task, outline = self.step, self.step.task, view.outline
        read, layers = text_of(step, "content", outline)
        yield read
        yield from texts.in_value([task.action, {**task.arguments, "apply": None}], step.scope)
        # A task's own result is no part of its source.
        yield from _in_keywords(layers, step.scope, frozenset(task.registers))
        yield from map(outline.files.read, step.unloadable)
        for role in step.roles:
            meta = outline.project.role_meta(role)
            yield read_of("keywords", "", [role.name, bool(meta.get("allow_duplicates"))], task.file)
        if any(target.kind == "unbounded" for target in outline.targets.get(step, ())):
            why = "it includes a file that could be any"
            yield from [
                *wide.everything(why, step.scope, view),
                *[Wide("role", why)] * task.is_includer,
            ]
        yield from () if task.is_includer or task.is_static else modules.reads_of(step, view)


@dataclass(eq=False)
class Reached(TaskPart):
    """All that decides whether a task that sets a variable gets to run."""

    step: Step

    def leads_to(self, view: HostView) -> Iterator[object]:
        step, links, inheritance = self.step, view.outline.links, view.outline.inheritance
        yield from [Needs(step), Condition(step), How(step)]
        # A failure leaves out the rest of its block, and starts the rescue.
        for section in ("block", "rescue"):
            guarded = (
                each for block in inheritance.blocks(step, section) for each in links.in_block.get((block, "block"), ())
            )
            yield from (Outcome(each, "" if section == "block" else str(id(each))) for each in guarded)
        if step.context.is_handler:
            yield from map(Reached, links.flushes[step.play])
            for each in links.notifiers[step]:
                yield from variables.on_acting_hosts(each, [Outcome(each, str(id(each)))], view)


@dataclass(eq=False)
class Outcome(TaskPart):
    """What a task's run leaves, such as a registered result."""

    step: Step
    name: str

    def leads_to(self, view: HostView) -> Iterator[object]:
        step, outline = self.step, view.outline
        yield from [ReadsOutcome(step, self.name), Reached(step), Content(step)]
        # The result of include_vars holds all that it loads.
        for target, hosts in outline.targets.get(step, {}).items():
            if target.kind == "variables" and view.name in hosts:
                loaded = outline.values.written(self.name, outline.values.in_file(target.name), target.name)
                yield from [*filter(None, [loaded.read]), *texts.in_value(loaded.value, step.scope)]


@dataclass(eq=False)
class Argument(TaskPart):
    """One argument of a set_fact or an add_host, so that reading it does not bring in the others."""

    step: Step
    name: str
    login: Login

    def leads_to(self, view: HostView) -> Iterator[object]:
        return texts.in_value(self.step.task.arguments[self.name], self.step.scope, self.login)
