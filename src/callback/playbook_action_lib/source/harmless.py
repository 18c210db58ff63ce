"""All that is known to be harmless. Whatever is in no list here gets the wide answer."""

from __future__ import annotations

import re


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Keywords. Any other is part of the source as it is written, with all that it names.

# These name or show a task, or choose which tasks and plugins the source holds.
KEYWORDS_WITH_NO_EFFECT = _names("name tags diff debugger collections")
# These are read as variables, by name, or as tasks of their own.
KEYWORDS_READ_ELSEWHERE = _names(
    "vars parameters vars_files vars_prompt hosts roles pre_tasks tasks post_tasks handlers block rescue always"
)

# Modules

# Ansible carries these out itself, with no connection.
MODULES_WITH_NO_CONNECTION = _names(
    """add_host assert debug fail group_by import_role import_tasks include include_role include_tasks include_vars
    meta pause set_fact set_stats validate_argument_spec"""
)
MODULES_THAT_ONLY_READ = MODULES_WITH_NO_CONNECTION - {"meta"} | _names(
    "async_status find gather_facts getent ping setup slurp stat wait_for wait_for_connection"
)
# A rule that the modules of Ansible and of installed collections are held to. One's own are not.
NAMED_AS_ONLY_READING = re.compile(r"\w+_(facts|info)")
# What these do to the run ends with the play, or with the task itself.
META_WITHIN_A_PLAY = _names("end_batch end_host end_play end_role flush_handlers noop reset_connection")
META_WITH_NO_EFFECT = _names("noop reset_connection")
# The facts that Ansible's own modules set, beside those of `setup`.
FACTS_OF_MODULES = {
    "getent": ["getent_*"],
    "hostname": ["ansible_hostname", "ansible_nodename", "ansible_fqdn", "ansible_domain"],
    "mount_facts": ["mount_points", "aggregate_mounts"],
    "package_facts": ["packages"],
    "service_facts": ["services"],
}

# An action plugin runs on the runner, and is handed all variables. These read no file, and no variable unasked.
ACTIONS_THAT_READ_NOTHING = MODULES_WITH_NO_CONNECTION | _names(
    """async_status command dnf fetch gather_facts normal package raw reboot service shell wait_for_connection yum
    aws_s3 s3_object iptables_state shutdown win_reboot win_updates"""
)
# These read just the files that the listed arguments name.
ACTIONS_THAT_SEND = {
    **dict.fromkeys(_names("assemble copy patch synchronize unarchive uri win_copy"), ("src",)),
    "docker_container_copy_into": ("path",),
    "script": ("cmd",),
}
ACTIONS_THAT_RENDER = _names("template win_template")
# Those of these collections read, or render, what their arguments name.
ACTIONS_THAT_READ_THEIR_ARGUMENTS = re.compile(
    r"(ansible\.netcommon|arista\.eos|cisco\.(asa|ios|iosxr|nxos)|junipernetworks\.junos|kubernetes\.core|vyos\.vyos)"
)
# A module on the runner reads no file by these arguments.
ARGUMENTS_THAT_NAME_NO_FILE = _names(
    """api_key api_token block body channel comment content creates delay description dest fail_msg group headers host
    hostname insertafter insertbefore line marker mode msg option owner password port regexp region removes replace
    section state status_code subject tags timeout title to token url_password url_username user username value"""
)
# Their `path` is where they write.
MODULES_THAT_WRITE_THEIR_PATH = _names("blockinfile file ini_file lineinfile replace tempfile")
# With any other, a module runs on the runner.
CONNECTIONS_TO_ANOTHER_MACHINE = _names(
    """aws_ssm buildah chroot docker docker_api incus jail kubectl libssh libvirt_lxc libvirt_qemu lxc lxd mitogen_ssh
    oc paramiko paramiko_ssh podman proxmox_pct_remote psrp smart ssh vmware_tools winrm zone"""
)

# Filters, tests, lookups and methods, by the last part of their names

# These give the same for the same arguments, and read nothing else.
PURE_FILTERS = _names(
    """abs attr b64decode b64encode basename batch bool capitalize center checksum combinations combine comment
    commonpath count d default dict2items dictsort difference dirname e escape extract filesizeformat first flatten
    float forceescape format from_json from_yaml from_yaml_all groupby hash human_readable human_to_bytes indent int
    intersect items items2dict join last length list log lower mandatory map max md5 min normpath path_join
    permutations pow pprint product quote regex_escape regex_findall regex_replace regex_search reject rejectattr
    rekey_on_member replace reverse root round safe select selectattr sha1 slice sort split splitext string striptags
    subelements sum symmetric_difference ternary title to_datetime to_json to_nice_json to_nice_yaml to_uuid to_yaml
    tojson trim truncate type_debug union unique upper urldecode urlencode urlize urlsplit win_basename win_dirname
    win_splitdrive wordcount wordwrap xmlattr zip zip_longest"""
)
# These read no file either, though chance, the time or a library may have a part in what they give.
OTHER_HARMLESS_FILTERS = _names(
    """cidr_merge counter dict dict_kv expanduser from_csv from_ini groupby_as_dict hwaddr ip4_hex ipaddr ipmath
    ipsubnet ipv4 ipv6 ipwrap json_query lists_mergeby macaddr network_in_network network_in_usable next_nth_usable
    nthhost password_hash previous_nth_usable random random_mac reduce_on_network relpath shuffle slaac strftime to_ini
    unvault vault version_sort"""
)
FILTERS_OF_CHANCE = _names("password_hash random random_mac shuffle strftime vault")
HARMLESS_TESTS = _names(
    """!= < <= == > >= abs all any boolean callable change changed contains defined divisibleby eq equalto escaped
    even failed failure false falsy filter finished float ge greaterthan gt in integer is_abs isnan issubset issuperset
    iterable le lessthan lower lt mapping match nan ne none number odd reachable regex sameas search sequence skip
    skipped started string subset succeeded success successful superset test timedout true truthy undefined unreachable
    upper uri url urn vault_encrypted version version_compare"""
)
# These look at the files that their arguments name, and not into them.
FILTERS_AND_TESTS_OF_PATHS = _names(
    """directory exists file fileglob is_dir is_file is_link is_mount is_same_file link link_exists mount
    realpath same_file"""
)
LOOKUPS_OF_THEIR_TERMS = _names(
    """cartesian dict flattened indexed_items items list nested random_choice random_pet random_string random_words
    sequence subelements together"""
)
LOOKUPS_OF_CHANCE = _names("lines password pipe random_choice random_pet random_string random_words")
# What an outside service holds is no part of the source.
LOOKUPS_OF_A_SERVICE = _names(
    """aws_account_attribute aws_secret aws_service_ip_ranges aws_ssm azure_keyvault_secret bitwarden consul_kv dig
    dnstxt etcd etcd3 hashi_vault keyring lastpass onepassword onepassword_raw passwordstore redis
    secretsmanager_secret ssm_parameter url vault_kv1_get vault_kv2_get vault_read"""
)
LOOKUPS_OF_FILES = _names("csvfile file filetree ini password sops unvault")
METHODS_THAT_CHANGE_NOTHING = _names(
    """capitalize count endswith find format get index items join keys lower lstrip partition replace rpartition
    rsplit rstrip split splitlines startswith strip title upper values zfill"""
)
# Given texts with no slash, these give one with no slash.
SLASH_FREE = _names("capitalize first last lower regex_replace regex_search replace split string strip trim upper")
# Code that imports only these, and uses none of Python's own names but those, can open nothing.
IMPORTS_THAT_OPEN_NOTHING = re.compile(
    r"(__future__|base64|binascii|collections|copy|datetime|decimal|fnmatch|functools|hashlib|hmac|ipaddress|itertools"
    r"|json|math|netaddr|numbers|re|string|struct|textwrap|typing|unicodedata|urllib\.parse|uuid|yaml|zlib"
    r"|ansible\.errors|ansible\.module_utils\.(_text|six(?!\.moves)|common\.(text|_?collections\w*)))(\..*)?"
)
BUILTINS_THAT_OPEN_NOTHING = re.compile(
    r"[A-Z]\w*|__name__|abs|all|any|bin|bool|bytes|callable|chr|classmethod|dict|divmod|enumerate|filter|float|format"
    r"|frozenset|hasattr|hex|id|int|isinstance|iter|len|list|map|max|min|next|object|oct|ord|pow|print|property|range"
    r"|repr|reversed|round|set|slice|sorted|staticmethod|str|sum|super|tuple|type|zip"
)

# Variables

# Facts that are one word, so that a file's name with one in it stays in its folder.
ONE_WORD_FACTS = re.compile(
    r"ansible_(architecture|distribution\w*|domain|fqdn|hostname|kernel|lsb|machine|nodename|os_family|pkg_mgr|python"
    r"|python_version|service_mgr|system|userspace_\w+|virtualization_\w+)"
)
# Ansible lets no fact have these names.
NEVER_A_FACT = re.compile(
    r"ansible_(become\w*|connection|host|managed|network_os|password|pipelining|port|private_key_file|shell_\w+|user"
    r"|(ssh(?!_host_key)|winrm|psrp|locked_vault)_\w+|\w+_interpreter)"
)
# They open a connection, and have no part in what is done through it.
LOGIN_SECRETS = re.compile(r"ansible_(\w+_)?(pass|passwd|password|passphrase|token|key|key_file|secret)")

# Settings, and options of the command and of plugins. Any other that is set is part of every task's source.

SETTINGS_OF_WHAT_IS_PRINTED = re.compile(
    r"""color_\w+|cow_\w+|display_\w+|\w+_warnings?|force_color|nocolor|nocows|agnostic_become_prompt|debug|diff
    |diff_always|diff_context|max_file_size_for_diff|verbosity|log_verbosity|verbose_to_stderr|log_path|log_filter|no_log
    |no_target_syslog|syslog_facility|target_log_info|show_custom_stats|stdout_callback|callbacks_enabled
    |load_callback_plugins|retry_files_\w+|duplicate_yaml_dict_key|host_pattern_mismatch|docsite_root_url|editor|pager
    |enable_task_debugger|task_debugger_ignore_errors|keep_remote_files""",
    re.X,
)
SETTINGS_OF_SPEED = _names(
    """async_dir flush_cache forks gather_timeout home internal_poll_interval local_tmp module_compression pipelining
    poll_interval remote_tmp use_persistent_connections win_async_startup_timeout worker_shutdown_poll_count
    worker_shutdown_poll_delay"""
)
SETTINGS_OF_THE_LOGIN = re.compile(
    r"""(become_)?(ask_)?pass(word)?|ask_vault_pass|(become|connection)_password_file|password_mechanism|private_key\w*
    |vault_(ids?|identity\w*|id_match|password_files?|encrypt_\w+)|pkcs11_provider|(paramiko_)?look_for_keys
    |(paramiko_)?host_key_\w+|record_host_keys|(banner_|become_success_)?timeout|reconnection_retries|control_path\w*
    |(ssh|scp|sftp|sshpass|persistent)_\w+|use_tty|netconf_ssh_config""",
    re.X,
)
# These choose hosts and tasks, or say where to find things. The source holds what they come to.
SETTINGS_OF_WHAT_IS_FOUND = re.compile(
    r"""\w+_plugin_path|(roles|module|module_utils|connection)_path|(collections|galaxy)_\w+|inventory\w*|host_list
    |config_file|basedir|playbook_dir|args|extra_vars|subset|tags|skip_tags|tags_run|tags_skip|check|step|start_at_task""",
    re.X,
)
# A plan may log in as someone else than its apply.
LOGIN_USER = re.compile(r"(default_)?remote_user|ansible_(?!become|sudo|su_)(\w+_)?user", re.I)
