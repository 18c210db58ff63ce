"""A task's source on a host: all that the checkout and the step's inputs say about what it does there.

Nothing here connects to a host, runs a task, or calls a lookup that is not known to only read.
"""
