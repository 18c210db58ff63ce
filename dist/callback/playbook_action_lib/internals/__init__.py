"""Every private name of Ansible's that the plugin reads, and every patch, behind typed functions.

A module that is not part of Ansible's plugin API is imported where it is used, so that losing it costs one feature.
probe.py says which of them this Ansible has.
"""
