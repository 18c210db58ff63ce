"""The callback's part in keeping secrets: it makes sure that the vault is watched, and passes on hosts and diffs."""

from __future__ import annotations

import hashlib
import os
from functools import cached_property

from ..events.diffs import diffs_in, texts_of, unified
from ..events.types import PluginSettings
from ..internals import display, options, probe, results, vault
from ..internals.executor import Executor
from ..internals.masking import masked
from .feed import Feed, current_feed, watch_vault
from .plaintexts import entry_for_unread
from .stores import watch_stores
from .unread_vaults import vaults_in


class SecretWatch:
    def __init__(self, settings: PluginSettings) -> None:
        self._settings = settings
        self._path = settings["vaultFeed"] or ""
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
            self._learn_unread_vaults()

    def _learn_unread_vaults(self) -> None:
        executor = Executor.find()
        with self._feed.once(f"unread-{hashlib.sha256(os.getcwdb()).hexdigest()}") as is_first:
            places = [*executor.places_of_variables(), *options.roles_path()] if is_first else []
            for text, is_file in vaults_in(places):
                try:
                    plaintext = executor.decrypt_unheard(text)
                except Exception:
                    continue  # It has another environment's password.
                self._feed.send(entry_for_unread(plaintext, is_file))

    @cached_property
    def _feed(self) -> Feed:
        return current_feed() or Feed(self._path)

    def watch_stores(self) -> None:
        watch_stores(self._feed, self._settings["watchesStores"], self._settings["secretLookups"])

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
        results.before_callbacks(self._send_diffs)
        display.hide_old_files_in_raw_output()
        self._watches_diffs = True

    def _send_diffs(self, values: results.Values | None) -> None:
        """A fault here must not break the deployment, and leaves the reports without what hosts said."""
        if values is None or not probe.works(lambda: self._send_new_diffs(values)):
            self._feed.send({"tooLarge": True})

    def _send_new_diffs(self, values: results.Values) -> None:
        for texts in map(texts_of, diffs_in(values)):
            if hash(texts) not in self._diffs_seen:
                self._diffs_seen.add(hash(texts))
                # Since 2.22 the screen gets them with Ansible's own secrets masked.
                for each in {texts, (masked(texts[0]), masked(texts[1]), masked(texts[2]))}:
                    self._feed.send({"diff": unified(*each)})

    def name_hosts(self, names: list[str]) -> None:
        fresh = [name for name in names if name not in self._named]
        if self._path and fresh:
            self._named.update(fresh)
            self._feed.send({"hosts": fresh})
