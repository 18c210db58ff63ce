"""The settings that are in effect and are not at their defaults."""

from __future__ import annotations

from ansible.errors import AnsibleError

from ansible import constants, context


def settings(plugin_type: str | None = None, plugin_name: str | None = None) -> dict[str, object]:
    """Ansible's own, or those of a plugin that is loaded."""
    # Without these, a default such as that of the temporary folder stays a template, and a folder of that name is made.
    found, variables = {}, None if plugin_type else vars(constants)
    for name in constants.config.get_configuration_definitions(plugin_type, plugin_name):
        try:
            value, origin = constants.config.get_config_value_and_origin(
                name, plugin_type=plugin_type, plugin_name=plugin_name, variables=variables
            )
        except AnsibleError:
            continue  # It is required, and is to come from a variable or an argument.
        if origin != "default":
            found[str(name)] = value
    return found


def plugin_settings(kind: str, name: str) -> dict[str, object]:
    from ansible.plugins import loader

    plugin = getattr(loader, f"{kind}_loader").get(name, class_only=True)
    return settings(kind, plugin._load_name) if plugin else {}


def command_options() -> dict[str, object]:
    return {str(name): value for name, value in context.CLIARGS.items() if value}


def command_option(name: str) -> object:
    return context.CLIARGS.get(name)
