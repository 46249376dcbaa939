"""Times work, and prints it as a row for `table.py`."""

import math
import timeit
from collections.abc import Callable

Work = Callable[[], object]

REPEATS = 7


def seconds(sides: list[Work], calls: int) -> list[float]:
    """The best time of one call to each side, taken in turns."""
    best = [math.inf] * len(sides)
    for _ in range(REPEATS):
        for side, work in enumerate(sides):
            best[side] = min(best[side], timeit.timeit(work, number=calls) / calls)
    return best


def compare(
    name: str, ours: Work, against: str, baseline: Work, target: str, calls: int = 1, each: int = 1
) -> None:
    """`each` is how many of the things named one call does."""
    mine, theirs = (f"{best / each:.12f}" for best in seconds([ours, baseline], calls))
    print(name, mine, against, theirs, target, sep="\t", flush=True)


def report(name: str, best: float) -> None:
    print(name, f"{best:.12f}", "-", "-", "-", sep="\t", flush=True)


def alone(name: str, work: Work) -> None:
    calls = max(1, int(0.02 / timeit.timeit(work, number=2) * 2))
    report(name, seconds([work], calls)[0])
