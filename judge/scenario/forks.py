"""The open decisions of a scenario as a graph, and which of them make a difference."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

Option = tuple[int, str]
"""An answer's number and its wording; two answers can be worded alike."""


class Path:
    """A stretch of play. It ends in a fork, an outcome, or by joining a run that reached the same state."""

    fork: Fork | None = None
    joins: Path | None = None
    outcome: int | None = None


class Fork:
    def __init__(self, player: str, question: str) -> None:
        self.player = player
        self.question = question
        self.options: dict[Option, Path] = {}


class Diagram:
    """The graph with every decision taken out whose options all lead the same way."""

    def __init__(self, root: Path) -> None:
        self._shapes: dict[Hashable, int] = {}
        self._nodes: list[int | Fork | None] = []
        self._reduced: dict[int, int] = {}
        self.matters: set[Fork] = set()
        self._reduce(root)
        self.root = root

    def _node(self, shape: Hashable, content: int | Fork | None) -> int:
        if shape not in self._shapes:
            self._shapes[shape] = len(self._nodes)
            self._nodes.append(content)
        return self._shapes[shape]

    def _reduce(self, root: Path) -> None:
        # A scenario can be deeper than Python's stack.
        stack, entered = [root], set()
        while stack:
            path = stack[-1]
            onward = [path.joins] if path.joins else list(path.fork.options.values()) if path.fork else []
            if id(path) not in entered:
                entered.add(id(path))
                stack += [each for each in onward if id(each) not in entered]
                continue
            stack.pop()
            if id(path) in self._reduced:
                continue
            ends = [self._reduced.get(id(each)) for each in onward]
            distinct = {end for end in ends if end is not None and self._nodes[end] is not None}
            if len(distinct) == 1:
                self._reduced[id(path)] = distinct.pop()
            elif path.fork and distinct:
                self.matters.add(path.fork)
                self._reduced[id(path)] = self._node(
                    (path.fork.question, *zip(path.fork.options, ends, strict=True)), path.fork
                )
            else:
                self._reduced[id(path)] = self._node(("outcome", path.outcome), path.outcome)

    def questions(self) -> list[tuple[str, str]]:
        """Player and question for each decision that matters, earliest first."""
        forks = (node for node in reversed(self._nodes) if isinstance(node, Fork))
        return list(dict.fromkeys((fork.player, fork.question) for fork in forks))

    def ways(self) -> Iterator[tuple[int, tuple[str, ...]]]:
        """Each set of choices that matter, with the outcome that it leads to."""
        stack: list[tuple[Path, tuple[str, ...]]] = [(self.root, ())]
        while stack:
            path, choices = stack.pop()
            node = self._nodes[self._reduced[id(path)]]
            if isinstance(node, Fork):
                stack += [(onward, (*choices, text)) for (_, text), onward in reversed(node.options.items())]
            elif node is not None:
                yield node, choices
