"""The values that Ansible's loader makes, and its templating."""

from __future__ import annotations

import datetime
from collections.abc import Mapping
from typing import Any, NamedTuple

from ansible.errors import AnsibleError

from ansible import constants, template


class Unsafe(str):
    """Text that Ansible does not render, as after `!unsafe`."""


class Template(str):
    """Text that Ansible renders. With these two marks, a plain value stays as it is when it is converted again."""


class Plain(NamedTuple):
    # Of dicts, lists and scalars only.
    value: object
    has_vault: bool
    # It holds a vault text that no password opens, which stands in for its content.
    is_locked: bool


def plain(value: object) -> Plain:
    found: set[str] = set()
    return Plain(_convert(value, found), bool(found), "locked" in found)


def opened(value: object) -> object:
    """A vault's text in place of the object that holds it."""
    return str(value) if "Encrypted" in type(value).__name__ else value


def _convert(value: Any, found: set[str]) -> object:
    if isinstance(value, Mapping):
        return {_convert(key, found): _convert(item, found) for key, item in value.items()}
    if isinstance(value, (list, tuple, set, frozenset)):
        return [
            _convert(item, found) for item in (value if isinstance(value, (list, tuple)) else sorted(value, key=str))
        ]
    if "Encrypted" in type(value).__name__:
        return _decrypt(value, found)
    if isinstance(value, str):
        return (str if "{" not in value else Template if _is_rendered(value) else Unsafe)("".join(value))
    for number in (bool, int, float):
        if isinstance(value, number):
            return number(value)
    if isinstance(value, datetime.date):
        kind = datetime.datetime if isinstance(value, datetime.datetime) else datetime.date
        return kind.fromisoformat(value.isoformat())
    if isinstance(value, bytes):
        return bytes(value)
    return None if value is None else str(value)


def _decrypt(value: Any, found: set[str]) -> str:
    found.add("vault")
    try:
        return Template("".join(str(value)))
    except Exception:
        found.add("locked")
        return Unsafe(value._ciphertext)


def _is_rendered(text: str) -> bool:
    """Since 2.19 the mark is on the text that is rendered, and no longer on the text that is not."""
    if isinstance(text, (Template, Unsafe)):
        return isinstance(text, Template)
    is_trusted = getattr(template, "is_trusted_as_template", None)
    return bool(is_trusted(text)) if is_trusted else not getattr(text, "__UNSAFE__", False)


def trusted(value: object) -> Any:
    """Gives plain values Ansible's own marks back, so that it renders the same texts as before."""
    from ansible.utils import unsafe_proxy

    if isinstance(value, dict):
        return {key: trusted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [trusted(item) for item in value]
    if not isinstance(value, str):
        return value
    trust = getattr(template, "trust_as_template", None)
    if isinstance(value, Unsafe):
        return str(value) if trust else unsafe_proxy.wrap_var(str(value))
    return trust(value) if trust else value


class RenderError(Exception):
    pass


def render(loader: Any, text: str, variables: dict[str, object]) -> object:
    try:
        return plain(template.Templar(loader=loader, variables=variables).template(trusted(text))).value
    except (AnsibleError, TypeError, ValueError) as error:
        raise RenderError from error


def jinja_extensions() -> list[str]:
    names = constants.DEFAULT_JINJA2_EXTENSIONS or []
    return [name.strip() for name in (names.split(",") if isinstance(names, str) else names)]
