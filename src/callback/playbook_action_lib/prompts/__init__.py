"""Tells the action when a prompt can take its answer."""
