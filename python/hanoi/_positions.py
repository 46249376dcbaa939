"""Any array of states as the plain bytes that an `Oracle` reads."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from hanoi._errors import InvalidPuzzleError

# Few enough elements to stay in the cache, and to let Ctrl-C be heard between.
_AT_ONCE = 1 << 16

_NO_PEG = 255


def as_array(positions: Any, disks: int) -> NDArray[Any]:
    """The positions, once it is certain that they have a row of integers for each state."""
    if np.ma.is_masked(positions):
        raise InvalidPuzzleError("some positions are masked: leave their rows out")
    try:
        array = np.asarray(positions)
    except ValueError as error:
        raise InvalidPuzzleError(
            f"every row must have a peg for each of {disks} disk(s)"
        ) from error
    if array.shape == (0,):
        array = array.reshape(0, disks)
    is_whole = array.dtype.kind in "iu" or array.size == 0
    if array.dtype.kind == "O":
        is_whole = all(type(peg) is int or isinstance(peg, np.integer) for peg in array.flat)
    if not is_whole:
        raise TypeError(f"positions must be an array of integers, not of {array.dtype}")
    if array.ndim != 2 or array.shape[1] != disks:
        raise InvalidPuzzleError(
            f"positions must have the shape (rows, {disks}), not {array.shape}"
        )
    return array


def as_bytes(array: NDArray[Any]) -> NDArray[np.uint8]:
    """A copy, in which a number that no byte holds is still no peg."""
    narrow = np.empty(array.shape, np.uint8)
    rows = max(1, _AT_ONCE // max(1, array.shape[1]))
    for first in range(0, len(array) if array.size else 0, rows):
        part = array[first : first + rows]
        if array.dtype != np.uint8 and int(np.bitwise_or.reduce(part, axis=None)) >> 7:
            part = np.where((part >> 7) != 0, np.uint8(_NO_PEG), part)
        narrow[first : first + rows] = part
    return narrow
