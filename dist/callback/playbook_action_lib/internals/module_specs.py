"""The options that a module takes."""

from __future__ import annotations

import contextlib
import functools
import importlib
from collections.abc import Mapping
from typing import Any

RULES = ("mutually_exclusive", "required_together", "required_one_of", "required_if", "required_by")


class _Asked(BaseException):
    pass


@functools.cache
def spec_of(name: str) -> Mapping[str, Any] | None:
    """For one of ansible-core's own modules, each of which starts by giving its spec. It is stopped there."""
    from ansible.module_utils import basic

    def asked(_: Any, argument_spec: Any = None, **options: Any) -> None:
        common = basic.FILE_COMMON_ARGUMENTS if options.get("add_file_common_args") else {}
        raise _Asked({"argument_spec": {**common, **argument_spec}, **{rule: options.get(rule) for rule in RULES}})

    create, basic.AnsibleModule.__init__ = basic.AnsibleModule.__init__, asked
    try:
        with contextlib.suppress(Exception, SystemExit):
            importlib.import_module(f"ansible.modules.{name}").main()
    except _Asked as spec:
        return spec.args[0]  # type: ignore[no-any-return]
    finally:
        basic.AnsibleModule.__init__ = create
    return None


def options_in(spec: Mapping[str, Any]) -> dict[str, Mapping[str, object]]:
    return dict(spec["argument_spec"])


@functools.cache
def documented_options(path: str) -> dict[str, Mapping[str, object]] | None:
    from ansible.plugins.loader import fragment_loader
    from ansible.utils.plugin_docs import get_docstring

    collection = ".".join(path.partition("/ansible_collections/")[2].split("/")[:2]) or None
    with contextlib.suppress(Exception):
        return dict(get_docstring(path, fragment_loader, collection_name=collection, is_module=True)[0]["options"])
    return None


def errors_in(
    spec: Mapping[str, Any], given: Mapping[str, object], is_of_a_role: bool = False
) -> list[tuple[str, str]]:
    """Ansible's own verdict, as the kind and the text of each error."""
    from ansible.module_utils.common.arg_spec import ArgumentSpecValidator

    with contextlib.suppress(Exception):
        validator = ArgumentSpecValidator(spec["argument_spec"], **{rule: spec.get(rule) for rule in RULES})
        result = validator.validate(dict(given), validate_role_argument_spec=is_of_a_role)
        return [(type(error).__name__, str(error.args[0])) for error in result.errors]
    return []
