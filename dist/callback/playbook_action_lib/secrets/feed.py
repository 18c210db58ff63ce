"""The file that takes what Ansible decrypts, before Ansible gets it. src/secrets/vault-feed.ts reads the other end."""

from __future__ import annotations

import contextlib
import fcntl
import hashlib
import json
import os
from collections.abc import Iterator

from ..events.types import FeedEntry
from ..internals.vault import on_decrypt
from .plaintexts import entry_for

_feed: Feed | None = None


class Feed:
    def __init__(self, path: str) -> None:
        self._folder = os.path.dirname(path)
        self._fd = os.open(path, os.O_WRONLY | os.O_APPEND)

    def send(self, entry: FeedEntry) -> None:
        """Workers share the file. The first line break ends what one that was killed has left."""
        data = f"\n{json.dumps(entry)}\n".encode("ascii")
        fcntl.lockf(self._fd, fcntl.LOCK_EX)
        try:
            while data:
                data = data[os.write(self._fd, data) :]
        finally:
            fcntl.lockf(self._fd, fcntl.LOCK_UN)

    def send_plaintext(self, plaintext: bytes, as_variables: bool) -> None:
        # Each worker decrypts for itself, so a file for 10,000 hosts would be sent 10,000 times.
        with self.once(f"{hashlib.sha256(plaintext).hexdigest()}-{as_variables}") as is_first:
            if is_first:
                self.send(entry_for(plaintext, as_variables))

    @contextlib.contextmanager
    def once(self, name: str) -> Iterator[bool]:
        """Says whether no process of the step has got through this before."""
        done = os.path.join(self._folder, name)
        yield not os.path.exists(done)
        with contextlib.suppress(OSError):
            open(done, "w").close()


def current_feed() -> Feed | None:
    """Set once the vault is watched."""
    return _feed


def watch_vault(vault_module: object, path: str) -> None:
    """If a plaintext cannot be reported, the error fails its decryption: it is never used unseen."""
    global _feed
    feed = Feed(path)
    on_decrypt(vault_module, feed.send_plaintext)
    _feed = feed
