"""A graph's strongly connected components, by Gabow's path-based method. It has no recursion, since paths are long."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
DONE = -1


def components(root: T, edges_of: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Each component comes after all those that it leads to."""
    nodes, starts, positions = [root], [0], {root: 0}
    path = [(root, iter(edges_of(root)))]
    while path:
        node, edges = path[-1]
        for other in edges:
            if other not in positions:
                positions[other] = len(nodes)
                starts.append(len(nodes))
                nodes.append(other)
                path.append((other, iter(edges_of(other))))
                break
            while DONE < positions[other] < starts[-1]:
                starts.pop()
        else:
            path.pop()
            if positions[node] == starts[-1]:
                found = nodes[starts[-1] :]
                del nodes[starts.pop() :]
                positions.update(dict.fromkeys(found, DONE))
                yield found
