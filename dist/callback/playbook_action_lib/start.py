"""Probes this Ansible, puts in place what it can, and ends the run if that is less than the action requires.

With an internal missing that it does not require, the run goes on with a warning, if need be with only the recap.
"""

from __future__ import annotations

import os
from collections.abc import Callable

from . import inline_files
from .events.channel import Channel
from .events.recap_reporter import RecapReporter
from .events.reporter import Reporter
from .events.types import Internal, PluginSettings
from .internals import no_log, options, probe, workers
from .internals.executor import Executor
from .narrow.narrower import Narrower
from .plan.overwrites import watch_overwrites
from .preview.commands import describe
from .problems.finder import send_problems, send_problems_aside
from .prompts.announcer import PromptAnnouncer
from .rendering.renderer import send_renderings
from .secrets.watch import SecretWatch
from .settings import read_settings
from .source.reader import send_source
from .ssh.commands import hold_to_host_keys


def start(channel_path: str) -> RecapReporter:
    settings, channel = read_settings(channel_path), Channel(channel_path)
    channel.send({"event": "hello", "version": options.version(), "check": options.check(), "diff": options.diff()})
    for name, value in settings["env"].items():
        os.environ.setdefault(name, value)
    if interval := os.environ.pop("PLAYBOOK_ACTION_POLL_INTERVAL", None):
        options.set_poll_interval(float(interval))
    workers.prevent_second_results()
    workers.on_results_thread_death(lambda error: channel.send({"event": "stalled", "error": error}))
    inline_files.withdraw(settings["inlineFiles"])

    prompts, secrets = PromptAnnouncer(channel), SecretWatch(settings)
    narrower = Narrower(settings["narrowed"]["plays"] if settings["narrowed"] else [])
    missing = _put_in_place(settings, prompts, secrets, narrower)
    try:
        reporter: RecapReporter = Reporter(channel, prompts, secrets, probe.checked_executor(), settings, narrower)
    except Exception:
        reporter, missing = RecapReporter(channel, prompts), ["tracking", *missing]
    if settings["debts"] and not (isinstance(reporter, Reporter) and probe.works(reporter.owed.watch_metas)):
        missing.append("handlers")
    channel.send({"event": "probe", "missing": missing})
    # The action would stop the run too, but by then a task could have started.
    if set(missing) & set(settings["required"]):
        raise SystemExit(1)
    if (request := settings["problems"]) and not settings["readSource"]:
        send_problems(channel, request, Executor.find().playbooks[1:])
        raise SystemExit(0)
    if chosen := settings["render"]:
        send_renderings(channel, chosen, Executor.find().playbooks[1:])
        raise SystemExit(0)
    if details := settings["readSource"]:
        if request:
            send_problems_aside(channel, request, Executor.find().playbooks)
        send_source(channel, details, describe)
        raise SystemExit(0)
    return reporter


def _put_in_place(
    settings: PluginSettings, prompts: PromptAnnouncer, secrets: SecretWatch, narrower: Narrower
) -> list[Internal]:
    """Returns the patches that this run needs and cannot have. Each checks the internals that it uses, and raises."""
    files = settings["inlineFiles"]
    patches: dict[Internal, tuple[object, Callable[[], None]]] = {
        "vault": (settings["watchesStores"], secrets.watch_vault),
        "unvault": (settings["watchesStores"], secrets.watch_unvault),
        "stores": (settings["watchesStores"] or settings["secretLookups"], secrets.watch_stores),
        "diffs": (settings["vaultFeed"], secrets.watch_diffs),
        "no_log": (True, no_log.close_gaps),
        "prompts": (True, prompts.watch),
        "ssh": (True, lambda: hold_to_host_keys(settings)),
        "inline_inventory": (files, lambda: inline_files.repoint_inventory(files, Executor.find())),
        "skipping": (settings["narrowed"], narrower.put_in_place),
        "overwrites": (settings["previews"], lambda: watch_overwrites(settings["previews"])),
        "local_python": (settings["ownPython"], workers.use_own_python_locally),
    }
    return [name for name, (is_used, patch) in patches.items() if is_used and not probe.works(patch)]
