"""Since 2.22 Ansible masks its secrets in results, but not in what a callback takes from tasks and stats."""

from __future__ import annotations

try:
    from ansible.module_utils.secrets import mask_secrets
except ImportError:
    mask_secrets = None


def masked(text: str) -> str:
    return str(mask_secrets(text, mask_placeholder="***")) if mask_secrets else text
