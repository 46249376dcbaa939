"""The rows of `make bench` for programs that play, against what their authors would write."""

import random
from functools import partial

import numpy as np
from numpy.typing import NDArray
from timing import compare

import hanoi

Pairs = list[tuple[int, int]]


def there_and_back(disks: int, moves: int) -> Pairs:
    """A random walk and its reverse, so that each run begins at the same state."""
    game, rng = hanoi.Game(hanoi.Puzzle(disks)), random.Random(1)
    pairs = [game.move(*rng.choice(game.legal_moves())[1:])[1:] for _ in range(moves // 2)]
    return pairs + [(target, source) for source, target in reversed(pairs)]


def with_game(game: hanoi.Game, pairs: Pairs) -> int:
    total = 0
    for source, target in pairs:
        game.move(source, target)
        total += game.distance_left() or 0
    return total


def with_lists(disks: int, pairs: Pairs) -> int:
    stacks, pegs, total = [list(range(disks - 1, -1, -1)), [], []], [0] * disks, 0
    for source, target in pairs:
        if not stacks[source] or (stacks[target] and stacks[target][-1] < stacks[source][-1]):
            raise ValueError("an illegal move")
        disk = stacks[source].pop()
        stacks[target].append(disk)
        pegs[disk], goal = target, 2
        for disk in range(disks - 1, -1, -1):
            if pegs[disk] != goal:
                total += 1 << disk
                goal = 3 - goal - pegs[disk]
    return total


def afresh(puzzles: list[hanoi.Puzzle]) -> int:
    return sum(puzzle.distance() for puzzle in puzzles)


def games() -> None:
    pairs = there_and_back(8, 20_000)
    ours, theirs = (
        partial(with_game, hanoi.Game(hanoi.Puzzle(8)), pairs),
        partial(with_lists, 8, pairs),
    )
    assert ours() == theirs()
    work = "Python move and distance_left, 8 disks"
    compare(work, ours, "lists and the formula", theirs, ">=3", each=len(pairs))

    pairs, game, puzzles = there_and_back(1000, 200), hanoi.Game(hanoi.Puzzle(1000)), []
    for pair in pairs:
        game.move(*pair)
        puzzles.append(hanoi.Puzzle(start=game.state))
    ours, theirs = partial(with_game, game, pairs), partial(afresh, puzzles)
    assert ours() == theirs()
    work = "Python move and distance_left, 1,000 disks"
    compare(work, ours, "a fresh distance()", theirs, ">=100", each=len(pairs))


def formula(positions: NDArray[np.integer]) -> NDArray[np.int64]:
    distance, goal = np.zeros(len(positions), np.int64), np.full(len(positions), 2, positions.dtype)
    for disk in reversed(range(positions.shape[1])):
        pegs = positions[:, disk]
        off = pegs != goal
        distance += off * (1 << disk)
        goal = np.where(off, 3 - goal - pegs, goal)
    return distance


def arrays() -> None:
    oracle = hanoi.Oracle(hanoi.Puzzle(12))
    for kind in ("int64", "uint8"):
        positions = np.random.default_rng(1).integers(3, size=(1_000_000, 12)).astype(kind)
        ours = partial(oracle.distances, positions, disk_order="smallest-first")
        assert np.array_equal(ours(), formula(positions))
        work = f"Python distances, a million rows of 12 disks, {kind}"
        compare(work, ours, "the formula in numpy", partial(formula, positions), ">=5")


if __name__ == "__main__":
    games()
    arrays()
