"""`hanoi.generate`. The distribution and the pinned samples are tested in the core."""

import json
import subprocess
import sys

import numpy as np
import pytest

import hanoi
from hanoi import Rules, generate


@pytest.mark.parametrize("rules", [Rules("cyclic"), Rules("classic", 4)], ids=repr)
def test_disjoint_splits_at_a_distance(rules):
    options = {"rules": rules, "distance": 14, "all_disks": True}
    train = generate(6, count=40, **options)
    test = generate(6, count=10, exclude=iter(train), **options)
    assert len({*train, *test}) == 50
    for puzzle in train + test:
        assert (puzzle.rules, puzzle.distance()) == (rules, 14)
        assert 6 in {move.disk for move in puzzle.solve()}


def test_ranges_and_numbers_of_any_kind():
    puzzles = generate(np.int8(6), count=np.int64(60), distance=(np.uint8(3), 5), seed=2**64 - 1)
    assert {puzzle.distance() for puzzle in puzzles} == {3, 4, 5}
    assert generate(100, count=1, distance=2**90)[0].distance() == 2**90
    assert generate(3, count=0) == []


def test_a_seed_gives_the_commands_puzzles():
    arguments = "generate 9 --count 5 --distance 20..30 --rules adjacent --seed 7"
    printed = subprocess.check_output([sys.executable, "-m", "hanoi", *arguments.split()])
    rows = [json.loads(line) for line in printed.splitlines()]
    expected = [hanoi.Puzzle(**{k: row[k] for k in ("rules", "start", "goal")}) for row in rows]
    options = {"count": 5, "distance": (20, 30), "rules": "adjacent"}
    assert generate(9, seed=7, **options) == expected != generate(9, **options)


@pytest.mark.parametrize(
    ("error", "options"),
    [
        (hanoi.InvalidPuzzleError, {"count": 625, "distance": 8}),
        (hanoi.InvalidPuzzleError, {"distance": -1}),
        (hanoi.InvalidPuzzleError, {"distance": 10**30}),
        (hanoi.InvalidPuzzleError, {"distance": (5, 3)}),
        (hanoi.InvalidArgumentError, {"distance": (1, 2, 3)}),
        (hanoi.InvalidArgumentError, {"count": -1}),
        (hanoi.InvalidArgumentError, {"seed": -1}),
        (hanoi.InvalidArgumentError, {"seed": 2**64}),
        (hanoi.HanoiError, {"count": 10**30}),
        (hanoi.LimitExceededError, {"disks": 100, "count": 10**30}),
        (hanoi.LimitExceededError, {"disks": 4097}),
        (hanoi.LimitExceededError, {"disks": 12, "pegs": 4, "distance": 50, "max_memory": 1000}),
        (TypeError, {"seed": None}),
        (TypeError, {"disks": None}),
        (TypeError, {"count": True}),
        (TypeError, {"distance": 2.0}),
        (TypeError, {"distance": range(3, 5)}),
        (TypeError, {"exclude": ["3,2,1//"]}),
        (TypeError, {"exclude": hanoi.Puzzle(4)}),
    ],
    ids=str,
)
def test_bad_requests(error, options):
    with pytest.raises(error):
        generate(**{"disks": 4, "count": 1} | options)
