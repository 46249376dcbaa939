"""A move, a step of a replay, and the iterator that hands moves out."""

from __future__ import annotations

from collections import namedtuple
from itertools import chain

# Importing `typing` takes several times as long as importing this whole package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple, NoReturn

    from hanoi._hanoi import Blocks, State

    class Move(NamedTuple):
        disk: int
        source: int
        target: int

    class Step(NamedTuple):
        index: int  # type: ignore[assignment]  # It hides `tuple.index`.
        line: int | None
        disk: int | None
        source: int | None
        target: int | None
        reason: str | None
        state: State
        distance_left: int | None
        progress: int | None
        visits: int | None

    _Chain = chain[object]
else:
    Move = namedtuple("Move", ["disk", "source", "target"], module="hanoi")
    Move.__doc__ = "One disk going from one peg to another."
    Move.disk.__doc__ = "The disk, from 1, the smallest."
    Move.source.__doc__ = "The peg that it leaves, from 0."
    Move.target.__doc__ = "The peg that it lands on, from 0."
    Step = namedtuple(
        "Step",
        "index line disk source target reason state distance_left progress visits",
        module="hanoi",
    )
    Step.__doc__ = "One move of an answer, legal or not. It comes from `Puzzle.replay`."
    Step.index.__doc__ = "Its place in the answer, from 0."
    Step.line.__doc__ = "Its line, from 1, if the answer is text."
    Step.disk.__doc__ = "The disk that was named, or else the one on top of the source."
    Step.source.__doc__ = "The peg that it leaves, from 0, unless it could not be read."
    Step.target.__doc__ = "The peg that it lands on, likewise."
    Step.reason.__doc__ = "None, or why it is illegal. The board then stays as it is."
    Step.state.__doc__ = "The board after it."
    Step.distance_left.__doc__ = "None where the goal is out of reach, or past the limit."
    Step.progress.__doc__ = "The distance before a legal move, less the distance after."
    Step.visits.__doc__ = "How often a legal move's state had been reached, counting the start."
    _Chain = chain


class LazyIterator(_Chain):
    """Hands out the items of native blocks. `chain` does so faster than a native `__next__`."""

    __slots__ = ("_blocks",)
    _blocks: Blocks

    def __length_hint__(self) -> int:
        # `list`, `tuple` and `sorted` ask first, which is the chance to refuse what cannot be held.
        return self._blocks.length_to_hold()

    def __reduce__(self) -> NoReturn:
        raise TypeError("an iterator cannot be copied or pickled; a Solution and an index can")

    def __repr__(self) -> str:
        return "<hanoi iterator>"
