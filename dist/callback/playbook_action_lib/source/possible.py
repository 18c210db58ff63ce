"""What a value could be, as a list of alternatives. A text may be a pattern, and a member is worked out on demand."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from .patterns import ANY, WORD, is_exact

Possible = list[object]
MAX_DEPTH = 20


class Lazy:
    """A member of a list or a mapping, which is bounded only if it is asked for."""

    def __init__(self, possible: Callable[[], Possible]) -> None:
        self.possible = possible


class UnorderedList(Lazy):
    """A list of unknown length and order. `possible` gives what each of its members could be."""


class UndecidedError(Exception):
    pass


def unordered(possible: Possible) -> Possible:
    return [UnorderedList(lambda: possible)]


def _resolved(member: object) -> Possible:
    return member.possible() if isinstance(member, Lazy) else [member]


def members(possible: Possible, keys: Possible | None = None) -> Possible:
    """What lists and mappings hold, under one of these keys or under any. A missing key gives nothing."""
    found: Possible = []
    is_any_key = keys is None or not all(isinstance(key, (str, int)) and is_exact(str(key)) for key in keys)
    for value in possible:
        if isinstance(value, UnorderedList):
            found += value.possible()
        elif isinstance(value, (dict, list)):
            chosen = (value.values() if isinstance(value, dict) else value) if is_any_key else _under(value, keys or [])
            found += [each for member in chosen for each in _resolved(member)]
        elif value is not None and (is_any_key or not _has_no_keys(str(value), keys or [])):
            found.append(WORD if value == WORD else ANY)
    return found


def _has_no_keys(text: str, keys: Possible) -> bool:
    """Before 2.19, a text that looks like a mapping can become one."""
    return is_exact(text[:1]) and text[:1] != "{" and not any(isinstance(key, int) for key in keys)


def _under(value: dict[object, object] | list[object], keys: Possible) -> Iterable[object]:
    if isinstance(value, list):
        return [value[key] for key in keys if isinstance(key, int) and -len(value) <= key < len(value)]
    wanted = set(map(str, keys))
    # A key can be a template too.
    return [member for key, member in value.items() if str(key) in wanted or not is_exact(str(key))]


def iterated(possible: Possible) -> Possible:
    """What a `for` goes through, which for a mapping is its keys."""
    return members([list(value) if isinstance(value, dict) else value for value in possible])


def spread(possible: Possible) -> Possible:
    """The members of the lists, and the other values as they are."""
    return [
        each
        for value in possible
        for each in (members([value]) if isinstance(value, (list, UnorderedList)) else [value])
    ]


def texts(possible: Possible, depth: int = 0) -> Iterator[str]:
    """The scalars at any depth, as text."""
    for value in possible:
        if isinstance(value, (dict, list, UnorderedList)):
            yield from texts(members([value]), depth + 1) if depth < MAX_DEPTH else [ANY]
        elif value is not None:
            yield str(value)


def decided(value: object, depth: int = 0) -> object:
    """As a plain value. Raises UndecidedError if any part of it could be several things."""
    if isinstance(value, UnorderedList) or depth > MAX_DEPTH or (isinstance(value, str) and not is_exact(value)):
        raise UndecidedError
    if isinstance(value, Lazy):
        only, *others = value.possible() or [ANY]
        return decided(ANY if others else only, depth + 1)
    if isinstance(value, dict):
        return {decided(key): decided(member, depth + 1) for key, member in value.items()}
    return [decided(member, depth + 1) for member in value] if isinstance(value, list) else value
