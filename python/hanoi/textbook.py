"""The methods that textbooks teach. They share no code with the fast engine behind `solve`.

>>> import hanoi
>>> puzzle = hanoi.Puzzle(3, rules="adjacent")
>>> list(hanoi.textbook.three_stacks(puzzle)) == list(puzzle.solve())
True
"""

from collections import namedtuple

from hanoi._hanoi import calls, recursive, three_stacks

__all__ = ["Event", "calls", "recursive", "three_stacks"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, NamedTuple

    class Event(NamedTuple):
        kind: Literal["enter", "move", "return"]
        depth: int
        disks: int
        source: int
        target: int

else:
    Event = namedtuple("Event", ["kind", "depth", "disks", "source", "target"])
    Event.__doc__ = "One thing that the recursion does."
    Event.kind.__doc__ = "'enter', 'move' or 'return'."
    Event.depth.__doc__ = "How many calls enclose this one: 0 for the outermost."
    Event.disks.__doc__ = "How many disks the call moves. For a move, that is also the disk moved."
    Event.source.__doc__ = "The source of the call, or of the move."
    Event.target.__doc__ = "The target of the call, or of the move."
