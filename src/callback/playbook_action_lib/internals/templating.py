"""Ansible's own templating of a value, a condition, a file and a loop, and its errors in words."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from typing import Any

from ansible import constants, template

from .origins import place_of
from .tasks import Task
from .values import trusted

OMITTED = object()
IS_LAZY = hasattr(template, "trust_as_template")  # Since 2.19.
SYNTAX = tuple(f"{part}_{end}_string" for part in ("block", "variable", "comment") for end in ("start", "end"))
PREAMBLE = re.compile(
    r"^(?:ERROR! |Error rendering (?:template|expression)\.?:? ?|Error while evaluating conditional\.?:? ?"
    r"|template error while templating string: |An unhandled exception occurred while .*?original message: "
    r"|The conditional check .*? failed\. The error was: |Invalid conditional detected: "
    r"|Unexpected templating type error occurred on \(.*\): )+",
    re.S,
)


def error_in(undefined: Any) -> Exception | None:
    """Since 2.19 an error travels as a kind of undefined value."""
    return getattr(undefined, "_as_exception", lambda: None)() if "Exception" in type(undefined).__name__ else None


def causes_of(error: Any) -> list[Any]:
    found: list[Any] = []
    while error is not None and error not in found:
        found.append(error)
        inner = error_in(error.source) if type(error).__name__ == "MarkerError" else None
        error = inner or error.__cause__ or (None if IS_LAZY else error.__context__)
    return found


def message_of(error: BaseException) -> str:
    causes = causes_of(error)
    if found := next((each for each in causes if isinstance(each, (RecursionError, MemoryError))), None):
        return str(found) or type(found).__name__
    shown = next(each for each in causes if type(each).__name__ != "MarkerError" or each is causes[-1])
    text = str(getattr(shown, "message", None) or shown)
    text = re.split(r"\. String: |\n\nThe error appears|\nSearched in:", PREAMBLE.sub("", text))[0]
    return " ".join(text.split())


def syntax_error_line(error: BaseException) -> int | None:
    lines = (
        each.lineno
        for each in causes_of(error)
        if type(each).__name__ in ("TemplateSyntaxError", "TemplateAssertionError")
    )
    return next((max(1, line) for line in lines), None)


def place_in(error: BaseException) -> str | None:
    """The innermost place in a YAML file that Ansible's error names."""
    for each in reversed(causes_of(error)):
        about = getattr(each, "obj", None)
        if getattr(about, "line_num", None) and getattr(about, "path", None):
            return f"{about.path}:{about.line_num}"  # type: ignore[union-attr]
        if about is not None and (place := place_of(about)):
            return place
    return None


def fails_on_undefined() -> bool:
    return IS_LAZY or bool(constants.DEFAULT_UNDEFINED_VAR_BEHAVIOR)


def as_result(value: object) -> object:
    """What has been rendered is not rendered again."""
    from ansible.utils import unsafe_proxy

    return value if IS_LAZY else unsafe_proxy.wrap_var(value)


def managed_text() -> str | None:
    """The setting `ansible_managed`. None if it holds a time or a path."""
    text = str(constants.config.get_config_value("DEFAULT_MANAGED_STR"))
    return None if re.search("[{%]", text) else text


def with_managed_text(variables: Mapping[str, object], unknown: str) -> dict[str, object]:
    """Since 2.19 a variable outranks the setting."""
    setting = {"ansible_managed": managed_text() or unknown}
    return {**setting, **variables} if IS_LAZY else {**variables, **setting}


class Templating:
    def __init__(self, loader: Any) -> None:
        self._loader = loader
        self._templar = template.Templar(loader=loader)

    def _with(self, variables: Mapping[str, object]) -> Any:
        self._templar.available_variables = variables
        return self._templar

    def value(self, text: object, variables: Mapping[str, object]) -> object:
        try:
            value = self._with(variables).template(text)
        except Exception as error:
            if type(error).__name__ == "AnsibleValueOmittedError":
                return OMITTED
            raise
        return OMITTED if isinstance(value, str) and value.startswith("__omit_place_holder__") else value

    def condition(self, text: object, variables: Mapping[str, object]) -> bool:
        from ansible.playbook.conditional import Conditional

        if IS_LAZY:
            return bool(self._with(variables).evaluate_conditional(text))
        conditional = Conditional(loader=self._loader)
        conditional.when = [text]
        return bool(conditional.evaluate_conditional(self._with(variables), variables))

    def content_of(self, path: str) -> bytes:
        return bytes(self._loader._get_file_contents(path)[0])

    def file(self, path: str, options: Mapping[str, object], variables: Mapping[str, Any]) -> object:
        """As the `template` action renders it."""
        from ansible.module_utils.parsing.convert_bool import boolean

        text = trusted(self.content_of(path).decode("utf-8", "surrogateescape"))
        folders = [*variables["ansible_search_path"], os.path.dirname(path)]
        search = [each for folder in folders for each in (os.path.join(folder, "templates"), folder)]
        syntax: dict[str, object] = {name: str(options[name]) for name in SYNTAX if options.get(name)}
        newline = str(options.get("newline_sequence", "\n")).replace("\\r", "\r").replace("\\n", "\n")
        syntax["newline_sequence"] = newline if newline in ("\r", "\r\n") else "\n"
        for name, usual in (("trim_blocks", True), ("lstrip_blocks", False)):
            syntax[name] = boolean(options.get(name, usual), strict=False)
        if IS_LAZY:
            templar = self._templar.copy_with_new_env(searchpath=search, available_variables=variables)
            return templar.template(text, escape_backslashes=False, overrides=syntax)
        # The copy's lookups stay bound to the first, so that needs the variables too.
        templar = template.Templar(loader=self._loader, variables=variables).copy_with_new_env(
            environment_class=template.AnsibleEnvironment, searchpath=search, available_variables=variables, **syntax
        )
        return templar.do_template(text, preserve_trailing_newlines=True, escape_backslashes=False)

    def with_lookup(self, task: Task, terms: list[object], variables: Mapping[str, object]) -> object:
        """The items of a `with_` loop, from terms that have been rendered."""
        name = task.raw.loop_with
        given = {**variables, "playbook_action_terms": terms}
        call = f"{{{{ query({str(name)!r}, *playbook_action_terms) }}}}"
        return self._with(given).template(trusted(call))

    def find(self, search_path: list[str], folder: str, name: str) -> str | None:
        try:
            return str(self._loader.path_dwim_relative_stack(search_path, folder, name))
        except Exception:
            return None
