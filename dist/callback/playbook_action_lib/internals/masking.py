"""Since 2.22 Ansible masks secrets. The plugin gets results unmasked, so its digests are of the real text."""

from __future__ import annotations

try:
    from ansible.module_utils.secrets import mask_secrets
except ImportError:
    mask_secrets = None


def masked(text: str) -> str:
    """For all text that leaves the plugin. The action hides the whole word around Ansible's placeholder."""
    return str(mask_secrets(text, mask_placeholder="$REDACTED$")) if mask_secrets else text
