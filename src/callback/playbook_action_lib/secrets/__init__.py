"""Tells the action what Ansible decrypts, before it can be printed."""
