import pytest
from playbook_action_lib.internals import probe, vault
from playbook_action_lib.internals.executor import Executor
from playbook_action_lib.internals.handlers import Handlers
from playbook_action_lib.internals.stats import Counts


@pytest.fixture
def found(executor, monkeypatch):
    monkeypatch.setattr(Executor, "find", lambda: executor)
    return executor


def test_this_ansible_passes_the_probe(found):
    assert probe.checked_executor() is found


def test_the_probe_leaves_the_run_as_it_was(found):
    probe.checked_executor()
    assert (found.stats.hosts(), found.stats.run_values(), found.inventory.in_batch("all")) == ([], {}, ["a", "b"])


@pytest.mark.parametrize(
    ("target", "replacement"),
    [
        ("ansible.playbook.base.get_unique_id", lambda: "same"),
        ("ansible.executor.stats.AggregateStats.update_custom_stats", lambda *_: None),
        ("ansible.executor.stats.AggregateStats.summarize", lambda *_: {"ok": 0}),
        ("ansible.playbook.included_file.IncludedFile.add_host", lambda *_: None),
    ],
)
def test_the_probe_notices_a_name_that_is_there_but_misbehaves(found, monkeypatch, target, replacement):
    monkeypatch.setattr(target, replacement)
    assert not probe.works(probe.checked_executor)


def test_with_no_executor_on_the_stack_the_probe_fails():
    assert not probe.works(probe.checked_executor)


def test_a_task_knows_the_rescues_around_it(load_play):
    def named(name):
        return {"name": name, "debug": {}}

    inner = {"block": [named("inner")], "rescue": [named("inner rescue")], "always": [named("always")]}
    play = load_play([{"block": [inner], "rescue": [named("outer rescue")]}, named("free")])
    depths = {task.name: tuple(map(len, task.blocks())) for task in play.tasks() if not task.meta}
    assert depths == {"inner": (2, 0), "inner rescue": (1, 1), "always": (1, 0), "outer rescue": (0, 1), "free": (0, 0)}


def test_a_notify_finds_its_handler_and_its_listeners(load_play, executor):
    handlers = [
        {"name": name, "debug": {}, "listen": topic} for name, topic in [("x", "web"), ("y", "web"), ("z", "db")]
    ]
    play = load_play([{"name": "t", "debug": {}, "notify": ["web", "z"]}], handlers=handlers)
    (task,) = (each for each in play.tasks() if each.name == "t")
    assert sorted(handler.name for handler in Handlers(play, executor).notified_by(task)) == ["x", "y", "z"]


def test_hosts_that_are_left_out_stay_in_the_inventory(executor):
    inventory = executor.inventory
    inventory.leave_out(frozenset("a"))
    assert (inventory.in_run("all"), inventory.in_inventory("all")) == (["b"], ["a", "b"])
    assert (inventory.within_limit("all", ["a"]), inventory.matches("a*"), inventory.matches("c")) == (
        ["a"],
        True,
        False,
    )


def test_counts_are_in_the_order_of_the_recap(executor):
    for counter in ("dark", "rescued", "rescued"):
        executor.stats._raw.increment(counter, "a")
    assert executor.stats.counts("a") == Counts(0, 0, 1, 0, 0, 2, 0)


def test_the_listener_hears_each_decryption_but_the_probes_own(monkeypatch):
    module = vault.vault_module()
    monkeypatch.setattr(module.VaultLib, "decrypt_and_get_vault_id", module.VaultLib.decrypt_and_get_vault_id)
    assert not vault.decryptions_are_seen()
    heard = []
    vault.on_decrypt(module, lambda text, as_variables: heard.append((text, as_variables)))
    library = module.VaultLib([("default", module.VaultSecret(b"password"))])
    library.decrypt(library.encrypt("text"))
    assert (vault.decryptions_are_seen(), heard) == (True, [(b"text", False)])
