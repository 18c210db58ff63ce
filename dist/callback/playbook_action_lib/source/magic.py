"""The variables that Ansible itself sets."""

from __future__ import annotations

HOST_NAMES = {"inventory_hostname", "inventory_hostname_short"}
PLAY_HOSTS = {"ansible_play_hosts", "ansible_play_hosts_all", "ansible_play_batch", "play_hosts"}
PLAY_ROLES = {"ansible_role_names", "ansible_play_role_names", "ansible_dependent_role_names", "role_names"}
ROLE_NAMES = {"role_name", "ansible_role_name", "ansible_collection_name", "ansible_parent_role_names"}
ROLE_FOLDERS = {"role_path", "ansible_parent_role_paths", "ansible_search_path"}
# Their values differ from one runner or run to the next, and say nothing about what a task does.
OF_THE_RUNNER = {"playbook_dir", "ansible_playbook_python", "ansible_config_file", "ansible_inventory_sources"}
OF_THE_RUNNER |= {"ansible_diff_mode", "ansible_verbosity", "ansible_forks", "ansible_version", "role_uuid", "omit"}
# What is set for a template while it is rendered.
OF_A_TEMPLATE = {"template_destpath", "template_fullpath", "template_host", "template_path", "template_uid"}
OF_A_TEMPLATE |= {"template_mtime", "template_run_date"}
# These may differ between a plan and its apply.
SELECTION = {"ansible_limit", "ansible_run_tags", "ansible_skip_tags"}
MAGIC = PLAY_HOSTS | PLAY_ROLES | ROLE_NAMES | ROLE_FOLDERS | OF_THE_RUNNER | OF_A_TEMPLATE | SELECTION
MAGIC |= {"ansible_check_mode", "ansible_play_name", "ansible_loop", "ansible_loop_var", "ansible_index_var"}
