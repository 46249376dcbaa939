"""The exceptions. Each names `hanoi` as its module, which is where users import it from."""


class HanoiError(Exception):
    """The base of this package's own errors."""

    __module__ = "hanoi"


class InvalidPuzzleError(HanoiError, ValueError):
    """Rules, a state or a puzzle that cannot exist, or text that describes none."""

    __module__ = "hanoi"


class InvalidArgumentError(HanoiError, ValueError):
    """A bad option that is no part of the puzzle, such as an unknown format."""

    __module__ = "hanoi"


class IllegalMoveError(HanoiError, ValueError):
    """A move that cannot be made in the state at hand.

    `reason` says why, as in a report: 'larger_on_smaller', for example.
    """

    __module__ = "hanoi"

    reason: str


class UnsolvableError(HanoiError, ValueError):
    """No sequence of moves leads from the start to the goal."""

    __module__ = "hanoi"


class LimitExceededError(HanoiError):
    """Past a stated limit: disks, pegs, a search's memory, or a result too large to hold."""

    __module__ = "hanoi"
