"""Compiles the plugin's parts into one file, named by the argument. playbook_action_lib/__init__.py reads it."""

import marshal
import os
import sys

folder = os.path.join(os.path.dirname(__file__), "playbook_action_lib")
modules = {}
for name in os.listdir(folder):
    if name.endswith(".py"):
        with open(os.path.join(folder, name), "rb") as source:
            modules[name] = compile(source.read(), source.name, "exec", dont_inherit=True)
with open(sys.argv[1], "wb") as file:
    file.write(sys.version.encode() + marshal.dumps(modules))
