"""Tells the action what Ansible decrypts, before Ansible gets it. src/secrets/vault-feed.ts reads the other end."""

from __future__ import annotations

import fcntl
import json
import os
from typing import Any

_feed: Feed | None = None


class Feed:
    def __init__(self, path: str) -> None:
        self.folder = os.path.dirname(path)
        self._fd = os.open(path, os.O_WRONLY | os.O_APPEND)

    def send(self, **entry: Any) -> None:
        """Workers share the file. The first line break ends what one that was killed has left."""
        data = f"\n{json.dumps(entry)}\n".encode("ascii")
        fcntl.lockf(self._fd, fcntl.LOCK_EX)
        try:
            while data:
                data = data[os.write(self._fd, data) :]
        finally:
            fcntl.lockf(self._fd, fcntl.LOCK_UN)


def current_feed() -> Feed | None:
    return _feed


def watch(vault_module: Any, path: str) -> Feed:
    """If a plaintext cannot be reported, the error fails its decryption: it is never used unseen."""
    global _feed
    decrypt, feed = vault_module.VaultLib.decrypt_and_get_vault_id, Feed(path)

    def decrypting(*args: Any, **kwargs: Any) -> Any:
        from .plaintexts import report

        outcome = decrypt(*args, **kwargs)
        report(outcome[0], feed)
        return outcome

    vault_module.VaultLib.decrypt_and_get_vault_id = decrypting
    _feed = feed
    return feed
