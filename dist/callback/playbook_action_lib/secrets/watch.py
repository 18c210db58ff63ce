"""The callback's part in keeping secrets: it makes sure that the vault is watched, and passes on hosts and diffs."""

from __future__ import annotations

import os

from ..internals import display, probe, vault
from ..internals.executor import Executor
from .feed import Feed, current_feed, watch_vault


class SecretWatch:
    def __init__(self, feed_path: str | None) -> None:
        self._path = feed_path or ""
        # Ansible reads inventories, extra variables and roles before it loads any callback.
        self._early_feed = current_feed()
        self._named: set[str] = set()
        self._diffs_seen: set[int] = set()
        self._watches_diffs = False

    def watch_vault(self) -> None:
        """Raises if Ansible may print something of a vault's, or the secret that one replaces, unseen."""
        if self._has_password():
            probe.expect(self._early_feed and vault.decryptions_are_seen())
            self.watch_diffs()

    def watch_unvault(self) -> None:
        """With no password, only that filter can decrypt, and it comes later."""
        if not self._early_feed:
            watch_vault(vault.vault_module(), self._path)

    def _has_password(self) -> bool:
        try:
            return Executor.find().has_vault_password()
        except (AttributeError, StopIteration):
            # The action asks for the early hook wherever it sees that there may be one.
            return bool(self._early_feed) or "PLAYBOOK_ACTION_VAULT" in os.environ

    def watch_diffs(self) -> None:
        if self._watches_diffs:
            return
        feed = current_feed() or Feed(self._path)

        def send(text: str) -> None:
            # The headers name temporary files, which would make equal diffs differ.
            digest = hash(text.partition("@@")[2] or text)
            if digest not in self._diffs_seen:
                self._diffs_seen.add(digest)
                feed.send({"diff": text})

        display.on_diff(send)
        self._watches_diffs = True

    def name_hosts(self, names: list[str]) -> None:
        fresh = [name for name in names if name not in self._named]
        if self._early_feed and fresh:
            self._named.update(fresh)
            self._early_feed.send({"hosts": fresh})
