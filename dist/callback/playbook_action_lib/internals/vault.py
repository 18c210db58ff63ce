"""Ansible Vault. This is loaded while Ansible is still importing itself, so it imports nothing of Ansible's early."""

from __future__ import annotations

import contextlib
import hashlib
import os
from collections.abc import Callable
from itertools import islice
from typing import Any

from .frames import callers

CANARY = os.urandom(8).hex().encode()
# Every task reads all variables that begin with `ansible_`, as settings of its connection.
LOCKED = "ansible_locked_vault_"
_canaries_seen: list[bytes] = []
_unheard: list[str] = []


def vault_module() -> object:
    from ansible.parsing import vault

    return vault


def on_decrypt(module: Any, listener: Callable[[bytes, bool], None]) -> None:
    """The listener also learns whether the text is read as variables. Its error fails the decryption."""
    decrypt = module.VaultLib.decrypt_and_get_vault_id

    def decrypting(*args: Any, **kwargs: Any) -> Any:
        outcome = decrypt(*args, **kwargs)
        if outcome[0] == CANARY:
            _canaries_seen.append(CANARY)
        elif not _unheard:
            names = {frame.f_code.co_name for frame in islice(callers(), 8)}
            listener(outcome[0], bool(names & {"load_from_file", "parse_source"}))
        return outcome

    module.VaultLib.decrypt_and_get_vault_id = decrypting


def decrypt_unheard(library: Any, text: str) -> bytes:
    """For the plugin's own use, so the listener does not hear of it."""
    _unheard.append(text)
    try:
        return bytes(library.decrypt(text.encode()))
    finally:
        _unheard.clear()


def is_loading_a_file() -> bool:
    """Of variables or tasks, and not for its text."""
    return "load_from_file" in {frame.f_code.co_name for frame in islice(callers(), 10)}


def stand_in_for_locked_files(module: Any) -> None:
    """A file of variables that no password opens then has one variable, which is named after its ciphertext."""
    decrypt = module.VaultLib.decrypt

    def decrypting(vault: Any, text: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return decrypt(vault, text, *args, **kwargs)
        except Exception:
            if not is_loading_a_file():
                raise
            return f"{LOCKED}{hashlib.sha256(text).hexdigest()[:24]}: true".encode()

    module.VaultLib.decrypt = decrypting


def stand_in_for_locked_texts(stand_in: str) -> None:
    """Any other text that no password opens then reads so."""
    module: Any = vault_module()
    stand_in_for_locked_files(module)
    decrypt = module.VaultLib.decrypt

    def decrypting(*args: Any, **kwargs: Any) -> Any:
        try:
            return decrypt(*args, **kwargs)
        except Exception:
            return stand_in.encode()

    module.VaultLib.decrypt = decrypting


def replace_texts(replace: Callable[[bytes], str]) -> None:
    """Any other text then reads as `replace` has it, which is given its content, or its ciphertext if it is locked."""
    module: Any = vault_module()
    stand_in_for_locked_files(module)
    decrypt = module.VaultLib.decrypt

    def decrypting(vault: Any, text: Any, *args: Any, **kwargs: Any) -> Any:
        if is_loading_a_file():
            return decrypt(vault, text, *args, **kwargs)
        with contextlib.suppress(Exception):
            text = decrypt(vault, text, *args, **kwargs)
        return replace(text if isinstance(text, bytes) else text.encode()).encode()

    module.VaultLib.decrypt = decrypting


def decryptions_are_seen() -> bool:
    module: Any = vault_module()
    secret = module.VaultSecret(CANARY)
    vault = module.VaultLib([("probe", secret)])
    _canaries_seen.clear()
    # Without an id the text would get the user's vault_identity, which vault_id_match holds against this secret.
    vault.decrypt(vault.encrypt(CANARY, secret, vault_id="probe"))
    return bool(_canaries_seen)
