"""What a task will send, for people to read. No guard depends on it."""
