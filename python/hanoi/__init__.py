"""The Tower of Hanoi, exactly: the shortest way between any two states under any rules.

>>> import hanoi
>>> for disk, source, target in hanoi.solve(2):
...     print(disk, source, target)
1 0 1
2 0 2
1 1 2
>>> hanoi.Puzzle(start="3/2,1/", goal="2,1/3/").distance()
5

Disks count from 1, the smallest. Pegs and move indexes count from 0.
"""

from hanoi import textbook
from hanoi._errors import (
    HanoiError,
    IllegalMoveError,
    InvalidArgumentError,
    InvalidPuzzleError,
    LimitExceededError,
    UnsolvableError,
)
from hanoi._hanoi import (
    PDDL_DOMAIN,
    Fault,
    Game,
    Note,
    Oracle,
    Puzzle,
    Report,
    Rules,
    Solution,
    State,
    generate,
    solve,
)
from hanoi._hanoi import __version__ as __version__
from hanoi._moves import Move, Step

__all__ = [
    "PDDL_DOMAIN",
    "Fault",
    "Game",
    "HanoiError",
    "IllegalMoveError",
    "InvalidArgumentError",
    "InvalidPuzzleError",
    "LimitExceededError",
    "Move",
    "Note",
    "Oracle",
    "Puzzle",
    "Report",
    "Rules",
    "Solution",
    "State",
    "Step",
    "UnsolvableError",
    "generate",
    "solve",
    "textbook",
]
