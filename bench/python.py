"""The Python rows of `make bench`: one tab-separated line each, in seconds."""

import math
import subprocess
import sys
import timeit
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np

import hanoi

Moves = Iterator[tuple[int, int, int]]
Work = Callable[[], object]


def classic(disks: int, source: int = 0, spare: int = 1, target: int = 2) -> Moves:
    if disks > 1:
        yield from classic(disks - 1, source, target, spare)
    yield disks, source, target
    if disks > 1:
        yield from classic(disks - 1, spare, source, target)


def adjacent(disks: int, source: int = 0, target: int = 2) -> Moves:
    if disks > 1:
        yield from adjacent(disks - 1, source, target)
    yield disks, source, 1
    if disks > 1:
        yield from adjacent(disks - 1, target, source)
    yield disks, 1, target
    if disks > 1:
        yield from adjacent(disks - 1, source, target)


def loop(moves: Callable[[], Iterable[object]]) -> None:
    for _ in moves():
        pass


def compare(name: str, ours: Work, baseline_name: str, baseline: Work, target: str) -> None:
    best = [math.inf, math.inf]
    for _ in range(5):
        for side, work in enumerate((ours, baseline)):
            best[side] = min(best[side], timeit.timeit(work, number=1))
    print(name, f"{best[0]:.9f}", baseline_name, f"{best[1]:.9f}", target, sep="\t", flush=True)


def report(name: str, seconds: float) -> None:
    print(name, f"{seconds:.9f}", "-", "-", "-", sep="\t", flush=True)


def one_call(name: str, work: Work) -> None:
    calls = max(1, int(0.02 / (timeit.timeit(work, number=10) / 10)))
    report(name, min(timeit.repeat(work, number=calls, repeat=5)) / calls)


def whole_solutions(generator: Callable[[int], Moves], looped: int, filled: int) -> None:
    rules = generator.__name__
    assert list(generator(7)) == list(hanoi.solve(7, rules=rules))
    compare(
        f"Python for loop, {rules}, {looped} disks",
        partial(loop, partial(hanoi.solve, looped, rules=rules)),
        "recursive generator",
        partial(loop, partial(generator, looped)),
        ">=10",
    )
    solution = hanoi.solve(filled, rules=rules)
    compare(
        f"Python to_numpy, {rules}, {filled} disks",
        solution.to_numpy,
        "numpy.full",
        partial(np.full, len(solution), 0x02000001, np.uint32),
        "<=1.5",
    )


def questions(disks: int) -> None:
    """Between two scattered states, as in a game under way."""
    (puzzle,) = hanoi.generate(disks, count=1, all_disks=True)
    solution = puzzle.solve()
    k = solution.length * 5 // 13
    one_call(f"Python distance, {disks} disks", puzzle.distance)
    one_call(f"Python hints, {disks} disks", puzzle.hints)
    one_call(f"Python solution[k], {disks} disks", lambda: solution[k])


def short_answer() -> None:
    (puzzle,) = hanoi.generate(6, count=1, distance=30)
    moves = list(puzzle.solve())
    text = "".join(f"Move disk {disk} from {'ABC'[a]} to {'ABC'[b]}\n" for disk, a, b in moves)
    assert puzzle.check(text).optimal and puzzle.check(moves).optimal
    one_call("Python check, 30 moves as text", partial(puzzle.check, text))
    one_call("Python check, 30 moves as a list", partial(puzzle.check, moves))


def importing() -> None:
    code = "from time import perf_counter as now; t = now(); import hanoi; print(now() - t)"
    times = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(10)]
    report("Python import hanoi", min(times))


def main() -> None:
    whole_solutions(classic, looped=20, filled=25)
    whole_solutions(adjacent, looped=13, filled=16)
    for disks in (10, 64, 1000):
        questions(disks)
    short_answer()
    importing()


if __name__ == "__main__":
    main()
