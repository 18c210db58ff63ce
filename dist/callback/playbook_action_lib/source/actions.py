"""What is known of Ansible's own modules. No list here can make a task safer than one that is in none."""

from __future__ import annotations

import re

CHANGES_NO_HOST = re.compile(
    r"debug|assert|fail|pause|ping|setup|stat|slurp|find|getent|set_fact|set_stats|include\w*|async_status"
    r"|add_host|group_by|validate_argument_spec|wait_for|wait_for_connection|\w+_facts|\w+_info"
)


def short_name(action: str) -> str:
    return action.split(".")[-1].removeprefix("win_")
