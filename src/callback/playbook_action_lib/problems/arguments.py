"""What a module would refuse of its arguments."""

from __future__ import annotations

import functools
import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ..internals import module_specs, plugins
from ..internals.tasks import Task, listed
from ..internals.values import plain
from ..preview.placeholders import unknown_within
from ..source.code import plugin_of
from .files import text_of

Options = Mapping[str, Mapping[str, object]]
# Their action plugins pass the arguments on to these modules, and take those of their own docs too.
PASSED_ON = {
    "template": ["copy"],
    "shell": ["command"],
    "service": ["service", "systemd", "systemd_service", "sysvinit"],
    "yum": ["dnf", "dnf5"],
    "dnf": ["dnf", "dnf5"],
}
# They take any name, or pass over what they do not know.
TAKE_ANYTHING = (
    "add_host",
    "async_status",
    "fetch",
    "gather_facts",
    "meta",
    "package",
    "raw",
    "script",
    "set_fact",
    "setup",
)
REQUIRED = {"template": ("src", "dest"), "copy": ("dest",), "fetch": ("src", "dest"), "assert": ("that",)}
FREE_FORM = ("command", "shell", "include_vars")


class Refusal(NamedTuple):
    message: str
    # The option or value at fault, and those that would do.
    word: str = ""
    others: tuple[str, ...] = ()


def refusals_of(task: Task, given: Mapping[str, object]) -> Iterator[Refusal]:
    name, path = task.action, plugins.plugin_file("module", task.full_action, list(task.collections))
    if (
        not path
        or "args" in given
        or ("cmd" in given and "cmd" not in _names(_options(name, path)) and name not in FREE_FORM)
    ):
        return
    is_core = path.startswith(f"{plugins.ANSIBLE}/")
    # Defaults can give what is missing, and an unknown value can turn out to be `omit`.
    is_whole = not any(listed(task.keyword("module_defaults")))
    for option in REQUIRED.get(name, ()) if is_core and is_whole else ():
        if option not in given:
            yield Refusal(f"{name} needs the option `{option}`")
    if not (is_core and name in TAKE_ANYTHING):
        yield from _unknown_options(task, given, path, is_core)
    spec = module_specs.spec_of(name) if is_core and name not in (*PASSED_ON, *TAKE_ANYTHING, *FREE_FORM) else None
    if spec:
        yield from by_spec(name, spec, given, is_whole and name not in REQUIRED)
    elif name in PASSED_ON or "/ansible_collections/" in path:
        is_installed = not is_core and not plugin_of("module", task.full_action, task.collections).is_own
        yield from _by_docs(name, given, path, is_whole and is_installed and not _action_text(task))


def options_of(task: Task) -> Options:
    path = plugins.plugin_file("module", task.full_action, list(task.collections))
    return _options(task.action, path) if path else {}


def by_spec(
    name: str, spec: Mapping[str, object], given: Mapping[str, object], is_whole: bool, is_of_a_role: bool = False
) -> Iterator[Refusal]:
    options = module_specs.options_in(spec)
    known = {
        key: plain(each).value for key, each in given.items() if key in _names(options) and not unknown_within(each)
    }
    hidden = [key for key in given if key not in known]
    for kind, message in module_specs.errors_in(spec, known, is_of_a_role):
        is_about_hidden = any(
            re.search(rf"\b{re.escape(each)}\b", message) for key in hidden for each in _same(options, key)
        )
        if not is_about_hidden and (is_whole or not kind.startswith("Required")):
            option, value = next(iter(re.findall(r"value of (\w+) must be one of: .*, got: (.*)", message)), ("", ""))
            yield Refusal(f"{name}: {message}", value, tuple(map(str, listed(options.get(option, {}).get("choices")))))


def _same(options: Options, key: str) -> set[str]:
    """An option's name and its aliases."""
    return next((each for each in map(_names, ({name: options[name]} for name in options)) if key in each), {key})


def _names(options: Options) -> set[str]:
    return {str(each) for name, option in options.items() for each in (name, *listed(option.get("aliases")))}


@functools.cache
def _options(name: str, path: str) -> Options:
    specs = map(module_specs.spec_of, PASSED_ON.get(name, [name])) if path.startswith(f"{plugins.ANSIBLE}/") else ()
    found = dict(module_specs.documented_options(path) or {})
    for spec in filter(None, specs):
        for key, option in module_specs.options_in(spec).items():
            found[key] = {
                **option,
                "aliases": [*listed(option.get("aliases")), *listed(found.get(key, {}).get("aliases"))],
            }
    return found


def _action_text(task: Task) -> str:
    return text_of(plugins.plugin_file("action", task.full_action, list(task.collections)))


def _unknown_options(task: Task, given: Mapping[str, object], path: str, is_core: bool) -> Iterator[Refusal]:
    """Docs can lack an option, so one that the code quotes passes."""
    options, code = _names(_options(task.action, path)), text_of(path)
    if not is_core and "/ansible_collections/" not in path:
        # A project's own module often has no docs, or old ones.
        if (
            "argument_spec" not in code
            or re.search(r"module_utils\.(?!basic)|add_file_common_args", code)
            or _action_text(task)
        ):
            return
        options = set(re.findall(r"(\w+)['\"]?\s*[=:]\s*(?:dict\(|\{)", code))
    for option in (each for each in given if options and each not in (*options, "cmd", "decrypt")):
        if not re.search(
            rf"""['"]{re.escape(option)}['"]|\b{re.escape(option)}=dict\(""",
            ("" if is_core else code) + _action_text(task),
        ):
            yield Refusal(f"{task.action} has no option `{option}`", option, tuple(options))


def _by_docs(name: str, given: Mapping[str, object], path: str, is_whole: bool) -> Iterator[Refusal]:
    for key, option in (module_specs.documented_options(path) or {}).items():
        value, choices = given.get(key), option.get("choices")
        allowed = tuple(map(str, choices)) if isinstance(choices, (list, Mapping)) else ()
        is_word = isinstance(value, str) and value.isidentifier() and option.get("type") in (None, "str")
        if is_word and allowed and value not in allowed and not re.search(rf"['\"]{value}['\"]", text_of(path)):
            yield Refusal(f"{name}: `{value}` is no choice for `{key}`", str(value), allowed)
        if is_whole and option.get("required") is True and _same({key: option}, key).isdisjoint(given):
            yield Refusal(f"{name} needs the option `{key}`")
