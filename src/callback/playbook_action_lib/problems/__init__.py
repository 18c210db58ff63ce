"""Finds the tasks that would fail, by playing the run through with no host. No guard depends on it."""
