"""Ansible's effective configuration, and the plugins that a connection uses."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ..internals import configuration, plugins
from ..internals.values import plain
from ..internals.variables import reads_variables_beside_tasks
from . import harmless
from .code import plugin_of
from .graph import SharedNode
from .hosts import HostView
from .patterns import may_equal
from .reads import Read

# The command's options always have a value. Mitogen's strategies do what their namesakes do.
AS_BY_DEFAULT = [
    ("connection", "smart"),
    ("connection", "ssh"),
    ("become_method", "sudo"),
    ("DEFAULT_STRATEGY", "linear"),
]


def has_an_effect(setting: str) -> bool:
    name = re.sub("^_?(ansible|default)_", "", setting.lower())
    lists = harmless.SETTINGS_OF_WHAT_IS_PRINTED, harmless.SETTINGS_OF_THE_LOGIN, harmless.SETTINGS_OF_WHAT_IS_FOUND
    return name not in harmless.SETTINGS_OF_SPEED and not any(each.fullmatch(name) for each in lists)


def _reads(settings: Mapping[str, object], view: HostView, prefix: str = "") -> Iterator[Read]:
    for name, value in settings.items():
        meaning = str(value).removeprefix("mitogen_") if name == "DEFAULT_STRATEGY" else plain(value).value
        if has_an_effect(name) and (name, meaning) not in AS_BY_DEFAULT:
            read = view.outline.portable.read_of("setting", prefix + name, meaning, "", "given")
            yield read.ignored_by_approval() if harmless.LOGIN_USER.fullmatch(name) else read


@dataclass(eq=False)
class Settings(SharedNode):
    def leads_to(self, view: HostView) -> Iterator[object]:
        yield from _reads({**configuration.settings(), **configuration.command_options()}, view)
        yield PluginSettings("shell", "sh")
        # An action plugin calls other modules, and one of the user's may have taken the place of any.
        for kind, name in plugins.overridden():
            yield from plugin_of(kind, name).reads
        if reads_variables_beside_tasks():
            yield view.outline.files.checkout


@dataclass(eq=False)
class PluginSettings(SharedNode):
    kind: str
    name: str

    def leads_to(self, view: HostView) -> Iterator[object]:
        name = "ssh" if self.name == "smart" else self.name
        yield from plugin_of(self.kind, name).reads
        yield from _reads(configuration.plugin_settings(self.kind, name), view, f"{name}'s ")


def looked_up(patterns: list[str], view: HostView) -> Iterator[object]:
    """For the `config` lookup, through which any setting can have an effect."""
    for name, value in _all().items():
        if any(may_equal(name, pattern) for pattern in patterns):
            yield view.outline.portable.read_of("setting", name, plain(value).value, "", "given")


_all = functools.cache(configuration.settings)
