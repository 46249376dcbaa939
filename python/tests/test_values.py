"""Rules, states and puzzles: making them, refusing them, and their life as values."""

import copy
import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import hanoi
from hanoi import Move, Puzzle, Rules, State

LARGEST_FIRST = {"disk_order": "largest-first"}
VALUES = [
    Move(1, 0, 2),
    Rules("classic"),
    Rules("cyclic", 5),
    Rules("A->B, B->C", pegs=4),
    State([[], [], []]),
    State([[3], [2, 1], []]),
    Puzzle(0),
    Puzzle(3),
    Puzzle(4096, pegs=26),
    Puzzle(3, start="C", goal="C"),
    Puzzle(rules="AB,BC", start="3/2,1/", goal="B"),
]


@pytest.mark.parametrize("value", VALUES, ids=repr)
def test_values_copy_pickle_compare_and_hash(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    twins = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for twin in [*twins, copy.copy(value), copy.deepcopy(value), eval(repr(value), vars(hanoi))]:
        assert (type(twin), twin, hash(twin)) == (type(value), value, hash(value))
    assert [other for other in [*VALUES, None, str(value)] if other == value] == [value]


@pytest.mark.parametrize(
    ("value", "name"),
    [(Rules("classic"), "pegs"), (Puzzle(1).start, "stacks"), (Puzzle(1), "goal")],
)
def test_values_are_immutable(value, name):
    for attribute in (name, "other"):
        with pytest.raises(AttributeError):
            setattr(value, attribute, 1)


def test_reprs_stay_short():
    solution = hanoi.solve(4096)
    state = solution.state_after(12345)
    for value in (solution, state, Puzzle(start=state), iter(solution)):
        assert len(repr(value)) < 80


def test_every_way_to_give_a_start():
    stacks = [[], [2, 1], []]
    starts = ["B", "b", "mid", 1, np.int8(1), "/2,1/", stacks, State(stacks), map(iter, stacks)]
    assert {Puzzle(2, start=start).start.stacks for start in starts} == {((), (2, 1), ())}


def test_pegs_follow_from_the_stacks_or_the_rules():
    assert Puzzle(start="1////", rules="cyclic").rules == Rules("cyclic", 5)
    assert Puzzle(1, rules="AB,BD").rules.pegs == 4
    assert Puzzle(np.uint64(2), pegs=np.int16(6)).goal.pegs == 6


@pytest.mark.parametrize("positions", ["CBB", [2, 1, 1], ["c", "middle", 1], np.array([2, 1, 1])])
def test_from_pegs(positions):
    assert str(State.from_pegs(positions, disk_order="largest-first")) == "/2,1/3"
    assert str(State.from_pegs(positions, disk_order="smallest-first")) == "/3,2/1"


@pytest.mark.parametrize(
    ("error", "words", "call"),
    [
        (TypeError, "disks must be an integer, not bool", lambda: Puzzle(True)),
        (TypeError, "not bool", lambda: Puzzle(np.True_)),
        (TypeError, "not float", lambda: Puzzle(3.0)),
        (TypeError, "not str", lambda: Puzzle("3")),
        (TypeError, "start must be", lambda: Puzzle(3, start=True)),
        (TypeError, "goal must be", lambda: Puzzle(3, goal=b"C")),
        (TypeError, "rules must be", lambda: Puzzle(3, rules=3)),
        (TypeError, "State.parse", lambda: State("3,2,1//")),
        (TypeError, "a stack must be", lambda: State([3, 2, 1])),
        (TypeError, "not set", lambda: State([{1, 2}, [], []])),
        (TypeError, "a disk must be", lambda: State([[1.0], [], []])),
        (TypeError, "disk_order", lambda: State.from_pegs("CBB")),
        (TypeError, "max_memory", lambda: Puzzle(3).distance(max_memory=1e9)),
        (hanoi.InvalidArgumentError, "negative", lambda: Puzzle(3).distance(max_memory=-1)),
        (hanoi.InvalidArgumentError, "largest-first", lambda: State.from_pegs("A", disk_order="")),
        (hanoi.InvalidPuzzleError, "number of disks", Puzzle),
        (hanoi.InvalidPuzzleError, "negative", lambda: Puzzle(-1)),
        (hanoi.InvalidPuzzleError, "negative", lambda: Puzzle(-(10**5000))),
        (hanoi.InvalidPuzzleError, "negative", lambda: Rules("classic", -3)),
        (hanoi.InvalidPuzzleError, "no peg -1", lambda: Puzzle(3, goal=-1)),
        (hanoi.InvalidPuzzleError, "no peg 257", lambda: Puzzle(3, goal=257)),
        (hanoi.InvalidPuzzleError, "no peg", lambda: Puzzle(3, goal=2**64 + 1)),
        (hanoi.InvalidPuzzleError, "neither", lambda: Puzzle(3, goal="\ud800")),
        (hanoi.InvalidPuzzleError, "give a goal", lambda: Puzzle(3, start="C")),
        (hanoi.InvalidPuzzleError, "top first", lambda: State([[1, 2], [], []])),
        (hanoi.InvalidPuzzleError, "missing", lambda: State([[2**64 + 1], [], []])),
        (hanoi.InvalidPuzzleError, "256", lambda: State.from_pegs([256], **LARGEST_FIRST)),
        (hanoi.LimitExceededError, "4096", lambda: Puzzle(4097)),
        (hanoi.LimitExceededError, "4096", lambda: Puzzle(10**5000)),
        (hanoi.LimitExceededError, "26", lambda: Puzzle(3, pegs=2**64 + 3)),
        (hanoi.LimitExceededError, "26", lambda: State(itertools.repeat([]))),
        (hanoi.LimitExceededError, "4096", lambda: State([itertools.count(1), [], []])),
        (hanoi.LimitExceededError, "26", lambda: State.from_pegs([0], pegs=2**70, **LARGEST_FIRST)),
        (
            hanoi.LimitExceededError,
            "4096",
            lambda: State.from_pegs(itertools.repeat(0), **LARGEST_FIRST),
        ),
        (hanoi.UnsolvableError, "cannot be reached", Puzzle(2, rules="AB,BC").hints),
    ],
)
def test_bad_input(error, words, call):
    with pytest.raises(error, match=words) as caught:
        call()
    twin = pickle.loads(pickle.dumps(caught.value))
    assert (type(twin), str(twin)) == (error, str(caught.value))


def test_the_family_of_errors():
    errors = {value for name, value in vars(hanoi).items() if name.endswith("Error")}
    assert all(issubclass(error, hanoi.HanoiError) for error in errors)
    others = {error for error in errors if not issubclass(error, ValueError)}
    assert others == {hanoi.HanoiError, hanoi.LimitExceededError}


def test_legal_moves_and_apply():
    state = State.parse("3/2,1/")
    assert state.legal_moves("classic") == [(1, 1, 0), (1, 1, 2), (3, 0, 2)]
    assert state.legal_moves(Rules("cyclic")) == [Move(1, 1, 2)]
    for move in (Move(3, 0, 2), [0, 2], ("A", "right"), np.array([3, 0, 2])):
        assert state.apply(move, "classic") == State.parse("/2,1/3")
    for move in ((0, 1), (2, 1, 2), (65537, 1, 2), (1, 258), ("B", "D"), (1, 1, -(2**64) + 2)):
        with pytest.raises(hanoi.IllegalMoveError):
            state.apply(move, "classic")
    for move in (None, "AC", (1,), (1, 1, 2, 0), (1.0, 2.5), (True, 1, 2)):
        with pytest.raises(TypeError):
            state.apply(move, "classic")
    with pytest.raises(hanoi.InvalidPuzzleError, match="3 pegs"):
        state.legal_moves(Rules("classic", 4))


def test_hints_from_any_state():
    puzzle = Puzzle(3)
    for state in ("1//3,2", [[1], [], [3, 2]], State.parse("1//3,2")):
        assert puzzle.hints(state) == [Move(1, 0, 2)]
    assert puzzle.hints("C") == puzzle.hints(puzzle.goal) == []
    with pytest.raises(hanoi.InvalidPuzzleError, match="2 disk"):
        puzzle.hints("2,1//")


def test_notebook_pictures():
    puzzle = Puzzle(64)
    pictures = {value._repr_svg_() for value in (puzzle, puzzle.start, puzzle.goal)}
    assert [ElementTree.fromstring(svg).tag[-3:] for svg in pictures] == ["svg"] * 3
    assert f"{2**64 - 1:,}" in puzzle.solve()._repr_html_()
