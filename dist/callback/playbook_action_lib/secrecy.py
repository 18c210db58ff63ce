"""The callback's part in keeping secrets: it makes sure that the vault is watched, and passes on hosts and diffs."""

from __future__ import annotations

import contextlib
import os
from typing import Any

from ansible.parsing import vault as ansible_vault
from ansible.plugins.callback import CallbackBase

from . import vault
from .executor import Executor


class Secrecy:
    def __init__(self, feed_path: str | None) -> None:
        self._is_wanted = feed_path is not None
        self._feed = vault.current_feed()
        self._is_early = self._feed is not None
        self._named: set[str] = set()
        if feed_path and not self._feed:
            # With no password known, only the unvault filter can decrypt, and that comes later.
            with contextlib.suppress(Exception):
                self._feed = vault.watch(ansible_vault, feed_path)
        if self._feed:
            self._watch_diffs(self._feed)

    def has_missed(self, executor: Executor | None) -> bool:
        """Whether Ansible may decrypt, or have decrypted, something unseen."""
        if not self._is_wanted or self._is_early:
            return False
        try:
            return executor.has_vault_password() if executor else "PLAYBOOK_ACTION_VAULT" in os.environ
        except AttributeError:
            return True

    def name_hosts(self, names: list[str]) -> None:
        fresh = [name for name in names if name not in self._named]
        if self._feed and self._is_early and fresh:
            self._named.update(fresh)
            self._feed.send(hosts=fresh)

    def _watch_diffs(self, feed: vault.Feed) -> None:
        """Every stdout callback formats its diffs here, so the action sees a removed secret before it is printed."""
        format_diff = CallbackBase._get_diff
        seen: set[int] = set()

        def formatting(callback: Any, diffs: Any) -> Any:
            text = format_diff(callback, diffs)
            # The headers name temporary files, which would make equal diffs differ.
            digest = hash(str(text).partition("@@")[2] or str(text))
            if text and digest not in seen:
                seen.add(digest)
                feed.send(diff=str(text))
            return text

        CallbackBase._get_diff = formatting
