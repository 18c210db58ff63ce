"""Paramiko, libssh and ncclient connect without starting ssh, so the wrapper cannot pin their host keys.

Ansible keeps a network device's connection in a process of its own. As a script, this pins the keys there, and then
runs that process's own script. So it imports nothing of the plugin's.
"""

from __future__ import annotations

import importlib
import os
import runpy
import sys
import warnings
from typing import Any

SCRIPT = os.path.abspath(__file__)
# libssh's number for the option, which its Python binding has no name for.
GLOBAL_KNOWN_HOSTS = 35


def trust_only(known_hosts: str) -> None:
    """Whatever the connection's own settings say."""
    pins = {"paramiko": _pin_paramiko, "pylibsshext.session": _pin_libssh, "ncclient.manager": _pin_ncclient}
    for name, pin in pins.items():
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                module = importlib.import_module(name)
        except Exception:
            continue  # Ansible cannot use it either.
        pin(module, known_hosts)


def _pin_paramiko(paramiko: Any, known_hosts: str) -> None:
    client = paramiko.SSHClient
    connect = client.connect

    def connecting(self: Any, *args: Any, **kwargs: Any) -> Any:
        self.get_host_keys().clear()
        self.get_host_keys().load(known_hosts)
        self.set_missing_host_key_policy(paramiko.RejectPolicy())
        return connect(self, *args, **kwargs)

    client.connect = connecting
    client.load_system_host_keys = lambda *_, **__: None


def _pin_libssh(module: Any, known_hosts: str) -> None:
    module.OPTS_MAP["global_knownhosts"] = GLOBAL_KNOWN_HOSTS
    files = {"knownhosts": known_hosts, "global_knownhosts": os.devnull}

    class Session(module.Session):  # type: ignore[misc]
        def connect(self, **kwargs: Any) -> Any:
            return super().connect(**{**kwargs, **files, "host_key_checking": True})

        def verify_knownhost(self) -> Any:
            # Again, since SSH's config has been read by now.
            for option, path in files.items():
                self.set_ssh_options(option, path)
            self.set_missing_host_key_policy(module.RejectPolicy())
            return super().verify_knownhost()

    module.Session = Session


def _pin_ncclient(manager: Any, known_hosts: str) -> None:
    session = manager.transport.SSHSession
    open_any, connect, load = manager.connect, session.connect, session.load_known_hosts

    def opening(*args: Any, **kwargs: Any) -> Any:
        if kwargs.get("use_libssh"):
            raise OSError("known_hosts cannot be enforced on a netconf connection with use_libssh. Turn that off.")
        return open_any(*args, **kwargs)

    def connecting(self: Any, *args: Any, **kwargs: Any) -> Any:
        load(self, known_hosts)
        return connect(self, *args, **{**kwargs, "hostkey_verify": True, "unknown_host_cb": lambda *_: False})

    manager.connect, session.connect, session.load_known_hosts = opening, connecting, lambda *_, **__: None


if __name__ == "__main__":
    _, pinned, *sys.argv = sys.argv
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(os.path.realpath(SCRIPT))]
    trust_only(pinned)
    runpy.run_path(sys.argv[0], run_name="__main__")
