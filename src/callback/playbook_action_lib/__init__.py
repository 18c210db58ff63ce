"""The parts of the callback plugin. Only internals/ may touch Ansible itself."""
