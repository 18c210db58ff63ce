"""Each entry of Ansible's own lists is classed or gets the wide answer, and so does one that a later Ansible adds."""

import inspect
import json
import re
from pathlib import Path

import jinja2
import pytest
from ansible.playbook.block import Block
from ansible.playbook.handler import Handler
from ansible.playbook.play import Play
from ansible.playbook.role.include import RoleInclude
from playbook_action_lib.source import harmless, settings, tasks
from reading import Source

import ansible
from ansible import constants

ANSIBLE = Path(ansible.__path__[0])
LATER = "from_a_later_ansible"
# Lookups that have a rule of their own, with a call of each and what it must then read.
RULED = {
    "config": ("'DEFAULT_FORKS'", "DEFAULT_FORKS"),
    "env": ("'HOME'", "HOME"),
    "fileglob": ("'dat*'", "data"),
    "first_found": ("'data'", "data"),
    "inventory_hostnames": ("'all'", "groups.all"),
    "template": ("'data'", "data"),
    "varnames": ("'^wan'", "wanted"),
    "vars": ("'wanted'", "wanted"),
    "ini": ("'key', file='data'", "data"),
    "csvfile": ("'key file=data'", "data"),
}
TOUCHES_THE_RUNNER = re.compile(r"\bopen\(|os\.(path\.(is(?!abs)|l?exists|realpath)|environ|stat|listdir)|glob\.|Popen")


def files_of(kind):
    return {path.stem: path for path in sorted((ANSIBLE / "plugins" / kind).glob("[a-z]*.py"))}


def functions_of(kind):
    """Ansible's filters or tests, and Jinja's."""
    found = dict(jinja2.defaults.DEFAULT_FILTERS if kind == "filter" else jinja2.defaults.DEFAULT_TESTS)
    for name in files_of(kind):
        module = __import__(f"ansible.plugins.{kind}.{name}", fromlist=["_"])
        found |= module.FilterModule().filters() if kind == "filter" else module.TestModule().tests()
    return {name: function for name, function in found.items() if name.isidentifier()}


LOOKUPS, FILTERS, TESTS = [*files_of("lookup"), LATER], functions_of("filter"), functions_of("test")
# The others are no tasks of their own, or take no `src`.
ACTIONS = sorted(files_of("action").keys() - {"normal", "include_vars"})


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    texts = {f"lookup {name}": f"lookup('{name}', {RULED.get(name, [repr('data')])[0]})" for name in LOOKUPS}
    texts |= {f"filter {name}": f"'data' | {name}" for name in [*FILTERS, LATER]}
    texts |= {f"test {name}": f"'data' is {name}" for name in [*TESTS, LATER]}
    included = [{"name": name, "raw": f"{{{{ {text} }}}}"} for name, text in texts.items()]
    included += [
        {"name": f"action {name}", name: "data" if name == "script" else {"src": "data", "remote_src": False}}
        for name in [*ACTIONS, LATER]
    ]
    files = {
        "hosts.ini": "a wanted=1\n",
        "site.yml": "- {hosts: all, tasks: [include_tasks: all.yml]}\n",
        "all.yml": "".join(f"- {json.dumps(task)}\n" for task in included),
        "data": "",
        "ansible.cfg": "[defaults]\nforks = 3\n",
        f"action_plugins/{LATER}.py": "",
    }
    return Source(tmp_path_factory.mktemp("lists"), files)


@pytest.mark.parametrize("name", LOOKUPS)
def test_a_lookup(source, name):
    if name in harmless.LOOKUPS_OF_THEIR_TERMS:
        assert not TOUCHES_THE_RUNNER.search(files_of("lookup")[name].read_text().partition("class LookupModule")[2])
    elif name not in harmless.LOOKUPS_OF_A_SERVICE:
        wanted = "data" if name in harmless.LOOKUPS_OF_FILES else RULED.get(name, ["", "checkout"])[1]
        assert wanted in source.names(f"lookup {name}")


@pytest.mark.parametrize(
    ("kind", "name"), [*(("filter", name) for name in [*FILTERS, LATER]), *(("test", name) for name in [*TESTS, LATER])]
)
def test_a_filter_or_a_test(source, kind, name):
    listed = harmless.PURE_FILTERS | harmless.OTHER_HARMLESS_FILTERS if kind == "filter" else harmless.HARMLESS_TESTS
    if name in listed:
        function = inspect.unwrap((FILTERS if kind == "filter" else TESTS)[name])
        code = (
            inspect.getsource(function) if inspect.isfunction(function) and "<" not in inspect.getfile(function) else ""
        )
        assert name in ("expanduser", "vaulted_file") or not TOUCHES_THE_RUNNER.search(
            re.sub(r'""".*?"""', "", code, flags=re.S)
        )
    else:
        assert ("data" if name in harmless.FILTERS_AND_TESTS_OF_PATHS else "checkout") in source.names(f"{kind} {name}")


@pytest.mark.parametrize("name", [*ACTIONS, LATER])
def test_an_action_plugin(source, name):
    if name in harmless.ACTIONS_THAT_READ_NOTHING:
        assert not re.search(r"_find_needle|get_real_file|load_from_file", files_of("action")[name].read_text())
    elif name in harmless.ACTIONS_THAT_SEND or name in harmless.ACTIONS_THAT_RENDER:
        assert "data" in source.names(f"action {name}")
    else:
        assert source.wide(f"action {name}") == {"checkout", "variables"}


def test_every_keyword_is_in_the_source_but_these():
    keywords = {LATER, *(name for kind in (Play, Block, Handler, RoleInclude) for name in kind.fattributes)}
    left_out = {name for name in keywords if not tasks._part_of(name, "value")}
    read_as_tasks = {"roles", "pre_tasks", "tasks", "post_tasks", "handlers", "block", "rescue", "always"}
    read_by_name = {"vars", "vars_files", "vars_prompt"}
    assert left_out - read_as_tasks - read_by_name == {"name", "tags", "hosts", "collections", "diff", "debugger"}


def test_every_setting_that_could_change_a_task_is_in_the_source():
    names = {LATER.upper(), *constants.config.get_configuration_definitions()}
    kept = {name for name in names if settings.has_an_effect(name)}
    assert kept >= names & {
        *(LATER.upper(), "ALLOW_BROKEN_CONDITIONALS", "ANY_ERRORS_FATAL", "CACHE_PLUGIN", "DEFAULT_BECOME"),
        *("DEFAULT_BECOME_EXE", "DEFAULT_BECOME_FLAGS", "DEFAULT_BECOME_METHOD", "DEFAULT_BECOME_USER"),
        *("DEFAULT_EXECUTABLE", "DEFAULT_FACT_PATH", "DEFAULT_FORCE_HANDLERS", "DEFAULT_GATHERING"),
        *("DEFAULT_GATHER_SUBSET", "DEFAULT_HASH_BEHAVIOUR", "DEFAULT_JINJA2_EXTENSIONS", "DEFAULT_JINJA2_NATIVE"),
        *("DEFAULT_MANAGED_STR", "DEFAULT_NULL_REPRESENTATION", "DEFAULT_PRIVATE_ROLE_VARS", "DEFAULT_REMOTE_PORT"),
        *("DEFAULT_REMOTE_USER", "DEFAULT_STRATEGY", "DEFAULT_TRANSPORT", "DEFAULT_UNDEFINED_VAR_BEHAVIOR"),
        *("ERROR_ON_MISSING_HANDLER", "INJECT_FACTS_AS_VARS", "INTERPRETER_PYTHON", "PLAYBOOK_VARS_ROOT"),
        *("TASK_TIMEOUT", "TRANSFORM_INVALID_GROUP_CHARS", "VARIABLE_PRECEDENCE"),
    }
    assert not kept & {"DEFAULT_FORKS", "ANSIBLE_FORCE_COLOR", "DEFAULT_STDOUT_CALLBACK", "DEFAULT_PRIVATE_KEY_FILE"}


@pytest.mark.parametrize("name", ["NEW_SEARCH_PATH", "NEW_DIFF_RULE", "DEBUG_TEMPLATES_DIFFERENTLY", "VAULT_LIKE"])
def test_a_later_setting_counts_whatever_its_name_looks_like(name):
    assert settings.has_an_effect(name)
