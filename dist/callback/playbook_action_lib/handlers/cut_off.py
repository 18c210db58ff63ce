"""Whether a task that lost its connection had got far enough to change its host."""

from __future__ import annotations

import mmap
import re

from ..internals import handlers, probe

# With these, the command never reached the host. Any other error may have come while it ran.
NEVER_SENT = re.compile(
    r"connect to host|Could not resolve hostname|Permission denied|Host key verification failed|incorrect password"
    r"|kex_exchange_identification|banner exchange|Unable to connect to port|UNKNOWN port 65535"
)


class CutOffWatch:
    """Each task gets a flag in shared memory. Its worker is forked next, and so sets the newest flag."""

    def __init__(self) -> None:
        self._flags: dict[str, mmap.mmap] = {}
        self._newest_flag: mmap.mmap | None = None
        self._is_watching = probe.works(lambda: handlers.after_remote_commands(self._note))

    def task_started(self, host: str, is_wanted: bool) -> None:
        self._newest_flag = mmap.mmap(-1, 1) if is_wanted else None
        if self._newest_flag is not None:
            self._flags[host] = self._newest_flag

    def _note(self, error: str) -> None:
        if self._newest_flag is not None and not NEVER_SENT.search(error):
            self._newest_flag[0] = 1

    def may_have_acted(self, host: str) -> bool:
        flag = self._flags.pop(host, None)
        return not self._is_watching or flag is None or flag[0] == 1
