"""Which handlers each host is owed, and running those that an earlier run left."""
