"""What other libraries hold an answer in, as plain lists and dicts for the core to read."""

from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from itertools import islice
from typing import Any

# An iterable within an answer may be endless. The longest that means anything is a stack of disks.
_MOST_ITEMS = 4096


def rows(frame: Any) -> Iterator[object]:
    """The rows of a pandas or Polars frame."""
    names = list(frame.columns)
    values = zip(*(frame[name] for name in names), strict=False)
    if _are_unnamed(names):
        return values
    return (dict(zip(names, row, strict=True)) for row in values)


def plain(value: Any) -> object:
    """What an object of no type of JSON's stands for, or NotImplemented."""
    if hasattr(value, "model_dump"):
        return value.model_dump()
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        names = getattr(getattr(value, "dtype", None), "names", None)
        if names and value.ndim == 0 and not _are_unnamed(names):
            return dict(zip(names, value.tolist(), strict=True))
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes | bytearray | Set):
        items = list(islice(value, _MOST_ITEMS + 1))
        if len(items) <= _MOST_ITEMS:
            return items
    return NotImplemented


def _are_unnamed(columns: Sequence[object]) -> bool:
    """Whether the columns have only the names that pandas, Polars or numpy made up."""
    return all(str(name) in (f"{at}", f"column_{at}", f"f{at}") for at, name in enumerate(columns))
