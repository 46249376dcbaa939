"""The Python rows of `make bench`: one tab-separated line each, in seconds."""

import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
from timing import alone, compare, report

import hanoi

Moves = Iterator[tuple[int, int, int]]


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


def fill(
    moves: list[tuple[int, int, int]], disks: int, source: int, spare: int, target: int
) -> None:
    if disks > 1:
        fill(moves, disks - 1, source, target, spare)
    moves.append((disks, source, target))
    if disks > 1:
        fill(moves, disks - 1, spare, source, target)


def small_tower() -> None:
    def ours() -> object:
        return list(hanoi.solve(4))

    def theirs() -> object:
        moves: list[tuple[int, int, int]] = []
        fill(moves, 4, 0, 1, 2)
        return moves

    assert ours() == theirs()
    compare("Python `list(solve(4))`", ours, "recursion into a list", theirs, "<=1", calls=10_000)


def questions(disks: int) -> None:
    """Between two scattered states, as in a game under way."""
    (puzzle,) = hanoi.generate(disks, count=1, all_disks=True)
    solution = puzzle.solve()
    k = solution.length * 5 // 13
    alone(f"Python distance, {disks} disks", puzzle.distance)
    alone(f"Python hints, {disks} disks", puzzle.hints)
    alone(f"Python solution[k], {disks} disks", lambda: solution[k])


def short_answer() -> None:
    (puzzle,) = hanoi.generate(6, count=1, distance=30)
    moves = list(puzzle.solve())
    text = "".join(f"Move disk {disk} from {'ABC'[a]} to {'ABC'[b]}\n" for disk, a, b in moves)
    assert puzzle.check(text).optimal and puzzle.check(moves).optimal
    alone("Python check, 30 moves as text", partial(puzzle.check, text))
    alone("Python check, 30 moves as a list", partial(puzzle.check, moves))


def importing() -> None:
    code = "from time import perf_counter as now; t = now(); import hanoi; print(now() - t)"
    times = [float(subprocess.check_output([sys.executable, "-c", code])) for _ in range(10)]
    report("Python import hanoi", min(times))


def main() -> None:
    small_tower()
    whole_solutions(classic, looped=20, filled=25)
    whole_solutions(adjacent, looped=13, filled=16)
    for disks in (10, 64, 1000):
        questions(disks)
    short_answer()
    importing()


if __name__ == "__main__":
    main()
