"""What each task could read on each host, taken from what is written. docs/architecture.md says why that is all.

Nothing here connects to a host, runs a task or calls a lookup. No condition is ever evaluated.
"""
