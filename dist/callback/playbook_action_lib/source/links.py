"""How the steps of the finished graph bear on each other, other than through variables."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from ..internals.tasks import listed
from .bounds import Bounds
from .mentions import is_template, strings_in
from .patterns import ANY, may_equal
from .steps import Body, PlayOutline, Step

if TYPE_CHECKING:
    from .outline import Outline


class Links:
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self.steps = {play: play.steps() for play in outline.plays}
        self.ends = {play: self._metas(play, "end_") for play in outline.plays}
        self.flushes = {play: self._metas(play, "flush_") for play in outline.plays}
        # The steps of each block that has a rescue, by its id and by `block` or `rescue`.
        self.in_block: dict[tuple[str, str], list[Step]] = {}
        self.notifiers: dict[Step, list[Step]] = {}
        for play, steps in self.steps.items():
            for step in steps:
                for section in ("block", "rescue") if not step.context.is_handler else ():
                    for block in outline.inheritance.blocks(step, section):
                        self.in_block.setdefault((block, section), []).append(step)
            self._link_handlers(play)
        self.hosts_of = functools.cache(self._reach)

    def _metas(self, play: PlayOutline, prefix: str) -> list[Step]:
        return [
            step for step in self.steps[play] if step.task.meta and may_equal(_as_pattern(step.task.meta), prefix + ANY)
        ]

    def _link_handlers(self, play: PlayOutline) -> None:
        by_topic: dict[str, list[Step]] = {}
        for step in self.steps[play]:
            for topic in () if step.task.is_includer else set(self._notified_by(step)):
                by_topic.setdefault(topic, []).append(step)
        for handler in (step for step in self.steps[play] if step.context.is_handler):
            around = [each for each in self._outline.inheritance.ancestors(handler.body) if each.context.is_handler]
            names = {name for each in (handler, *around) for name in _topics_of(each)}
            found = (
                step
                for topic, steps in by_topic.items()
                if any(may_equal(topic, name) for name in names)
                for step in steps
            )
            self.notifiers[handler] = list(dict.fromkeys(found))

    def _notified_by(self, step: Step) -> Iterator[str]:
        written, hosts = self._outline.inheritance.values(step, "notify"), self._outline.hosts
        if not any(map(is_template, strings_in(written))):
            return strings_in(written)
        answers = hosts.ask_by_kind(
            hosts.kinds_in(step.play), lambda view: Bounds(view, ANY).texts(written, step.scope)
        )
        return (topic for topics, _ in answers for topic in topics)

    def _reach(self, play: PlayOutline) -> dict[Body, frozenset[str]]:
        """The hosts that could come to each file. Only an include's name can keep one from it."""
        reached = dict.fromkeys(play.sections, frozenset(play.hosts))
        waiting = list(play.sections)
        for body in waiting:
            for inner, chosen in (each for step in body.steps for each in step.loads.items()):
                # A role's handlers are the whole play's, whichever host has included it.
                is_for_all = inner.context.is_handler and not body.context.is_handler and reached[body]
                hosts = (
                    reached[play.sections[0]]
                    if is_for_all
                    else reached[body]
                    if chosen is None
                    else reached[body] & chosen
                )
                if inner not in reached or not (hosts is reached[inner] or hosts <= reached[inner]):
                    reached[inner] = reached[inner] | hosts if inner in reached else hosts
                    waiting.append(inner)
        return reached


def _as_pattern(text: str) -> str:
    return re.sub(r"\{[{%].*[%}]\}", ANY, text, flags=re.S)


def _topics_of(handler: Step) -> Iterator[str]:
    """Each name by which a `notify` can reach it."""
    task, role = handler.task, handler.context.role
    prefixes = ["", *(f"{name} : " for name in ([role.name, role.name.split(".")[-1]] if role else []))]
    names = [prefix + task.name for prefix in prefixes if task.keywords.get("name")]
    listens = [str(topic) for layer in task.layers for topic in listed(layer.get("listen"))]
    return map(_as_pattern, [*names, *listens])
