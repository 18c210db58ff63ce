"""Sees that each ssh that Ansible starts has the step's options."""
