"""Ansible's version, command line and configuration."""

from __future__ import annotations

import os

from ansible import constants, context, release


def version() -> str:
    return str(release.__version__)


def check() -> bool:
    return bool(context.CLIARGS.get("check"))


def diff() -> bool:
    return bool(context.CLIARGS.get("diff"))


def become_user() -> str:
    return str(context.CLIARGS.get("become_user") or constants.DEFAULT_BECOME_USER)


def tags() -> list[str]:
    return [str(tag) for tag in context.CLIARGS.get("tags") or ()]


def skip_tags() -> list[str]:
    return [str(tag) for tag in context.CLIARGS.get("skip_tags") or ()]


def configured_tags() -> set[str]:
    return {*(constants.TAGS_RUN or ()), *(constants.TAGS_SKIP or ())}


def roles_path() -> list[str]:
    return list(constants.DEFAULT_ROLES_PATH)


def set_poll_interval(seconds: float) -> None:
    """Ansible has no environment variable for this setting, and its config file is the user's."""
    constants.DEFAULT_INTERNAL_POLL_INTERVAL = seconds


def set_config_file(path: str) -> None:
    os.environ["ANSIBLE_CONFIG"] = constants.CONFIG_FILE = path
