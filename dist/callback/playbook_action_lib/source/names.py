"""The variables that Ansible itself defines or acts on."""

from __future__ import annotations

import re

HOST_NAMES = {"inventory_hostname", "inventory_hostname_short"}
PLAY_HOSTS = {"ansible_play_hosts", "ansible_play_hosts_all", "ansible_play_batch", "play_hosts"}
# Their values differ from one runner to the next, and say nothing about what a task does.
PLACES = {"playbook_dir", "role_path", "inventory_dir", "inventory_file", "ansible_playbook_python", "omit"}
PLACES |= {"ansible_config_file", "ansible_inventory_sources", "ansible_search_path", "ansible_parent_role_paths"}
# These are about the run, which is another for a plan, a shard or a retry.
OF_THE_RUN = {"ansible_check_mode", "ansible_diff_mode", "ansible_verbosity", "ansible_forks", "ansible_limit"}
OF_THE_RUN |= {"ansible_version", "role_uuid", "ansible_role_names", "ansible_dependent_role_names", "environment"}
OF_THE_PLAY = {"ansible_play_name", "ansible_role_name", "ansible_collection_name", "ansible_play_role_names"}
OF_THE_PLAY |= {"ansible_parent_role_names", "ansible_run_tags", "ansible_skip_tags", "ansible_managed"}

# A plan may log in as another user, with other secrets.
LOGIN = re.compile(r"(?<!become)(?<!sudo)(?<!su)_user$|_(pass|passwd|password|passphrase|token|key|key_file|secret)$")
FACT = re.compile(r"(ansible|facter|ohai|getent|discovered)_|(services|packages)$")
JINJA_GLOBALS = {"lookup", "query", "q", "range", "dict", "namespace", "cycler", "joiner", "undef", "loop", "caller"}
JINJA_GLOBALS |= {"varargs", "kwargs", "self", "super"}
# Ansible only warns of a variable with such a name, and then uses it.
REDEFINABLE = JINJA_GLOBALS | {"now", "environment"}
_NOT_SETTINGS = PLAY_HOSTS | PLACES | OF_THE_RUN | OF_THE_PLAY


def is_connection_setting(name: str) -> bool:
    """Any plugin can define more, so all that Ansible does not set itself count."""
    return name.startswith("ansible_") and name not in _NOT_SETTINGS and not LOGIN.search(name)


def fact_family(name: str) -> str:
    """The key under which the task that gathers such a fact is noted."""
    short = name.removeprefix("ansible_")
    return f"fact {short.split('_')[0]}" if re.match(r"getent_|(services|packages)$", short) else ANY_FACT


ANY_FACT = "fact *"
# For a set_fact whose name the source does not decide.
ANY_NAME = "name *"
