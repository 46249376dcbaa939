"""A solution as a sequence, held to the textbook recursion and to a plain list."""

import copy
import itertools
import operator
import pickle
import random
from collections import Counter

import numpy as np
import pytest

import hanoi
from hanoi import Move, Puzzle, textbook


def classic(n, source=0, spare=1, target=2):
    if n == 0:
        return []
    before, after = classic(n - 1, source, target, spare), classic(n - 1, spare, source, target)
    return [*before, (n, source, target), *after]


def adjacent(n, source=0, target=2):
    if n == 0:
        return []
    there, back = adjacent(n - 1, source, target), adjacent(n - 1, target, source)
    return [*there, (n, source, 1), *back, (n, 1, target), *there]


@pytest.mark.parametrize(
    ("method", "disks"), [(classic, n) for n in (0, 1, 3, 9, 10, 16)] + [(adjacent, 10)]
)
def test_every_way_to_the_moves(method, disks):
    puzzle, moves = Puzzle(disks, rules=method.__name__), method(disks)
    solution = puzzle.solve()
    assert list(solution) == solution[:] == solution.to_numpy().tolist() == moves
    assert list(reversed(solution)) == moves[::-1]
    assert list(textbook.recursive(puzzle)) == moves
    assert (len(solution), solution.length, bool(solution)) == (len(moves), len(moves), disks > 0)
    assert {type(move) for move in solution} <= {Move}
    assert solution.puzzle == puzzle


@pytest.mark.parametrize(("disks", "pegs"), [(90, 4), (400, 6), (4096, 26)])
def test_many_pegs_repeat_many_blocks(disks, pegs):
    solution = hanoi.solve(disks, pegs=pegs)
    assert list(solution) == solution.to_numpy().tolist()
    assert solution.puzzle.check(list(solution)).solved


def test_indexes_and_slices_are_those_of_a_list():
    solution, moves, rng = hanoi.solve(11), classic(11), random.Random(1)
    assert [solution[k] for k in range(-2047, 2047)] == moves * 2
    bounds = [None, 0, 1, -1, 2046, 2047, 2048, -2047, -2048, 10**30, -(10**30)]
    bounds += rng.sample(range(-2047, 2047), 5)
    for start, stop in itertools.product(bounds, repeat=2):
        for step in (None, 2, -1, -7, 256, 257, -300, 10**30, -(10**30)):
            assert solution[start:stop:step] == moves[start:stop:step]
        assert list(solution.moves(start, stop)) == moves[start:stop]
        assert solution.to_numpy(start, stop).tolist() == moves[start:stop]


def test_indexes_of_any_size():
    solution, half = hanoi.solve(200), 2**199 - 1
    assert solution[half] == solution[-half - 1] == (200, 0, 2)
    assert [move.disk for move in solution[half - 1 : half + 2]] == [1, 200, 1]
    assert [move.disk for move in solution[2**198 - 1 :: 2**198]] == [199, 200, 199]
    assert solution[::-half] == [solution[-1], solution[half], solution[0]]
    assert next(reversed(solution)) == solution[-1] == (1, 1, 2)
    assert solution.state_after(half).stacks[0] == (200,)
    assert solution.state_after(solution.length) == solution.puzzle.goal
    assert solution


def test_numpy_integers():
    solution = hanoi.solve(np.int8(64))
    assert solution[np.uint64(2**63 - 1)].disk == 64
    assert solution[np.int8(1) : np.int64(6) : np.uint8(2)] == solution[1:6:2]
    assert list(solution.moves(np.int8(-2))) == solution[-2:]
    assert solution.state_after(np.uint64(2**64 - 1)) == solution.puzzle.goal


def test_bad_indexes():
    solution = hanoi.solve(3)
    for index in (7, -8, 2**64, -(10**5000)):
        with pytest.raises(IndexError, match="7 move"):
            solution[index]
    for k in (-1, 8, 10**5000):
        with pytest.raises(IndexError, match="7 move"):
            solution.state_after(k)
    for call in (solution.__getitem__, solution.state_after, solution.moves, solution.to_numpy):
        for index in (1.0, "1"):
            with pytest.raises(TypeError):
                call(index)
    with pytest.raises(ValueError, match="zero"):
        solution[::0]
    with pytest.raises(TypeError, match="moves"):
        operator.contains(solution, (1, 0, 2))


def test_len_works_while_python_allows():
    assert len(hanoi.solve(63)) == 2**63 - 1
    with pytest.raises(OverflowError, match="length"):
        len(hanoi.solve(64))


@pytest.mark.parametrize("disks", [31, 40, 4096])
@pytest.mark.parametrize(
    "hold",
    [
        lambda s: s[:],
        lambda s: s[::-2],
        lambda s: s.to_numpy(),
        lambda s: list(s.moves()),
        lambda s: list(reversed(s)),
        lambda s: sorted(iter(s)),
        lambda s: [*textbook.recursive(s.puzzle)],
        lambda s: list(textbook.calls(s.puzzle)),
    ],
)
def test_too_large_to_hold(hold, disks):
    with pytest.raises(hanoi.LimitExceededError, match="too many to hold"):
        hold(hanoi.solve(disks))


def test_the_edge_of_what_is_held():
    solution = hanoi.solve(40)
    assert operator.length_hint(solution.moves(0, 2**29)) == 2**29
    with pytest.raises(hanoi.LimitExceededError):
        operator.length_hint(solution.moves(0, 2**29 + 1))


def test_a_list_shares_its_moves():
    assert len(set(map(id, hanoi.solve(16)))) <= 16 * 3


def test_an_iterator_is_one():
    moves = hanoi.solve(2).moves()
    assert iter(moves) is moves
    assert (next(moves), list(moves), list(moves)) == ((1, 0, 1), classic(2)[1:], [])
    with pytest.raises(TypeError, match="cannot be copied"):
        copy.copy(hanoi.solve(20).moves())


def test_the_array():
    array = hanoi.solve(300).to_numpy(2**299 - 1, 2**299 + 1)
    assert array.dtype == [("disk", "u2"), ("source", "u1"), ("target", "u1")]
    assert array["disk"].tolist() == [300, 1]
    assert array.flags.writeable and array.flags.c_contiguous


@pytest.mark.parametrize(
    "options",
    [
        {"disks": 0},
        {"disks": 4096, "rules": "cyclic"},
        {"disks": 100, "pegs": 4},
        {"disks": 7, "pegs": 5},
        {"disks": 7, "pegs": 5, "prove": True},
        {"disks": 3, "pegs": 5, "prove": True},
        {"disks": 5, "pegs": 4, "rules": "adjacent"},
    ],
)
def test_a_solution_pickles(options):
    def facts(s):
        return s.puzzle, s.length, s.proved_optimal, s[:200], s[-200:]

    solution = hanoi.solve(**options)
    assert facts(pickle.loads(pickle.dumps(solution))) == facts(solution)
    assert facts(copy.deepcopy(solution)) == facts(solution)


def test_a_search_is_pickled_as_its_moves():
    solution = hanoi.solve(3, pegs=4, rules="adjacent")
    restore, (puzzle, proved, moves) = solution.__reduce__()
    assert moves == list(solution)
    with pytest.raises(hanoi.HanoiError):
        restore(puzzle, proved, moves[:-1])


def test_only_a_search_proves_five_pegs():
    known, proved = hanoi.solve(8, pegs=5), hanoi.solve(8, pegs=5, prove=True)
    assert (known.proved_optimal, proved.proved_optimal) == (False, True)
    assert known.length == proved.length == 23
    assert "best known" in repr(known) and "best known" not in repr(proved)


@pytest.mark.parametrize("ask", [Puzzle.distance, Puzzle.hints, Puzzle.solve])
def test_max_memory(ask):
    puzzle = Puzzle(9, pegs=4, rules="adjacent")
    with pytest.raises(hanoi.LimitExceededError, match="max_memory"):
        ask(puzzle, max_memory=1000)
    assert ask(puzzle, max_memory=10**30)
    assert ask(Puzzle(64), max_memory=0)


def test_three_stacks():
    assert list(textbook.three_stacks(Puzzle(6, rules="adjacent"))) == adjacent(6)
    with pytest.raises(hanoi.InvalidPuzzleError, match="adjacent"):
        textbook.three_stacks(Puzzle(3))


def test_calls():
    events = list(textbook.calls(Puzzle(9)))
    assert events[:2] == [("enter", 0, 9, 0, 2), ("enter", 1, 8, 0, 1)]
    assert Counter(event.kind for event in events) == {"enter": 511, "move": 511, "return": 511}
    assert [(e.disks, e.source, e.target) for e in events if e.kind == "move"] == classic(9)
    assert all(event.depth + event.disks == 9 for event in events)
    assert pickle.loads(pickle.dumps(events[0])) == events[0]
    with pytest.raises(TypeError, match="Puzzle"):
        textbook.calls(3)
