"""Prints the named types of the plugin's events/types.py as TypeScript."""

import json
import runpy
import sys
import typing
from pathlib import Path

TYPES = runpy.run_path(str(Path(__file__).parents[2] / "src/callback/playbook_action_lib/events/types.py"))
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null", object: "unknown"}


def typescript(hint):
    if hint in PLAIN:
        return PLAIN[hint]
    if typing.is_typeddict(hint):
        fields = typing.get_type_hints(hint, TYPES).items()
        marks = {name: "?" for name in hint.__optional_keys__}
        return "{ " + "; ".join(f"{name}{marks.get(name, '')}: {typescript(each)}" for name, each in fields) + " }"
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return " | ".join(map(json.dumps, arguments))
    parts = [typescript(each) for each in arguments]
    forms = {list: "Array<{}>", tuple: "[{}]", dict: "Record<{}>"}
    return forms[origin].format(", ".join(parts)) if origin in forms else " | ".join(parts)


for name in sys.argv[1:]:
    print(f"export type {name} = {typescript(TYPES[name])};")
