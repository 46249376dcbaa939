"""A move, and the iterator that hands moves out."""

from __future__ import annotations

from collections import namedtuple
from itertools import chain

# Importing `typing` takes several times as long as importing this whole package.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple, NoReturn

    from hanoi._hanoi import Blocks

    class Move(NamedTuple):
        disk: int
        source: int
        target: int

    _Chain = chain[object]
else:
    Move = namedtuple("Move", ["disk", "source", "target"], module="hanoi")
    Move.__doc__ = "One disk going from one peg to another."
    Move.disk.__doc__ = "The disk, from 1, the smallest."
    Move.source.__doc__ = "The peg that it leaves, from 0."
    Move.target.__doc__ = "The peg that it lands on, from 0."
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
