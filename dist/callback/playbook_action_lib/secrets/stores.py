"""What SOPS decrypts and what secret lookups return is reported as a vault's content is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

import yaml

from ..internals import stores
from .feed import Feed

# By their last part, which is the same under each collection and redirect that has them.
WELL_KNOWN = {
    *("password", "passwordstore"),
    *("hashi_vault", "vault_read", "vault_write", "vault_kv1_get", "vault_kv2_get", "vault_login"),
    *("vault_token_create", "kv1_secret_get", "kv2_secret_get"),
    *("aws_secret", "secretsmanager_secret", "aws_ssm", "ssm_parameter"),
    *("azure_keyvault_secret", "gcp_secret_manager"),
    *("onepassword", "onepassword_raw", "onepassword_doc", "onepassword_ssh_key"),
    *("bitwarden", "bitwarden_secrets_manager", "bitwarden.secrets.lookup"),
}
# What HashiCorp Vault says about its answer. A secret's own keys are further down.
ABOUT_THE_ANSWER = {"metadata", "raw", "request_id", "lease_id", "mount_type", "warnings"}


def watch_stores(feed: Feed, with_defaults: bool, own_lookups: list[str]) -> None:
    wanted = {*own_lookups, *(WELL_KNOWN if with_defaults else ())}
    wanted |= {name.split(".")[-1] for name in own_lookups if name.startswith("ansible.")}

    def report(results: object) -> None:
        for value in _values_in(results):
            # As a file of variables, which takes a text for one value whatever it looks like.
            plaintext = value if isinstance(value, bytes) else yaml.safe_dump([value]).encode()
            feed.send_plaintext(plaintext, as_variables=isinstance(value, str))

    stores.on_lookup(lambda name: name in wanted or name.split(".")[-1] in wanted, report)
    if with_defaults:
        stores.on_sops(feed.send_plaintext)


def _values_in(item: object) -> Iterator[str | bytes]:
    if isinstance(item, Mapping):
        left_out = ABOUT_THE_ANSWER if "request_id" in item else set()
        left_out = ABOUT_THE_ANSWER | {"data"} if {"raw", "secret"} <= set(item) else left_out
        yield from _values_in([value for key, value in item.items() if key not in left_out])
    elif isinstance(item, (list, tuple)):
        for each in item:
            yield from _values_in(each)
    elif item is not None:
        yield item if isinstance(item, bytes) else "".join(str(item))
