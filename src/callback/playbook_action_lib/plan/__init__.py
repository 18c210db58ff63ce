"""What a run in check mode adds to the events."""
