"""The plugin's part in changed_since."""
