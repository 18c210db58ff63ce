"""Renders what chosen tasks would send, with placeholders for facts, results and secrets. No guard depends on it."""
