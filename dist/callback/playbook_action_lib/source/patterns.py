"""Texts of which the source decides only some parts."""

from __future__ import annotations

import functools
import re

# The gaps in a pattern. ANY stands for any run of characters, and WORD for one with no slash.
ANY, WORD = "\0", "\1"
GAP = re.compile("[\0\1]+")


def is_exact(text: str) -> bool:
    return ANY not in text and WORD not in text


@functools.cache
def regex_of(pattern: str) -> re.Pattern[str]:
    gaps = [".*" if ANY in gap else "[^/]*" for gap in GAP.findall(pattern)]
    return re.compile("".join(re.escape(part) + gap for part, gap in zip(GAP.split(pattern), [*gaps, ""])), re.S)


def may_equal(one: str, other: str) -> bool:
    if is_exact(one) and is_exact(other):
        return one == other
    if is_exact(one) or is_exact(other):
        text, pattern = (one, other) if is_exact(one) else (other, one)
        return text.startswith(GAP.split(pattern)[0]) and bool(regex_of(pattern).fullmatch(text))
    (head, *_, tail), (start, *_, end) = GAP.split(one), GAP.split(other)
    return (head.startswith(start) or start.startswith(head)) and (tail.endswith(end) or end.endswith(tail))


def gap_like(text: str) -> str:
    """The narrowest gap that covers any text made from parts of this one."""
    return ANY if "/" in text or ANY in text else WORD


def from_glob(text: str) -> str:
    return re.sub(r"[*?]|\[.*?\]", WORD, text.replace("**", ANY))


def readable(pattern: str) -> str:
    return GAP.sub("*", pattern)
