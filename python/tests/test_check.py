"""`Puzzle.check` on every kind of answer. The reader of text is tested in the core."""

import io
import itertools
import pickle
import sys

import numpy as np
import pytest

import hanoi
from hanoi import Puzzle, State

PUZZLE = Puzzle(2)
MOVES = [(1, 0, 1), (2, 0, 2), (1, 1, 2)]


def fields(record):
    values = {name: getattr(record, name) for name in dir(record) if not name.startswith("_")}
    return {name: value for name, value in values.items() if not callable(value)}


def test_every_field():
    report = Puzzle(3).check("My answer:\n1 3\n1 2\n3 1\n2 1\n")
    assert fields(report) == {
        "verdict": "illegal",
        "solved": False,
        "optimal": False,
        "valid_moves": 3,
        "state": State.parse("3,1/2/"),
        "fault": report.fault,
        "distance": 7,
        "distance_left": 5,
        "reachable": True,
        "first_wasted": 2,
        "excess": 1,
        "score": pytest.approx(0.5 * 2 / 7),
        "lines": (2, 5),
        "peg_base": 1,
        "reward": report.score,
        "reward_exact": True,
        "notes": [],
        "offset": 11,
        "in_thinking": False,
    }
    message = str(report.fault)
    assert "disk 2" in message
    assert fields(report.fault) == {
        "index": 3,
        "line": 5,
        "reason": "larger_on_smaller",
        "message": message,
    }


def test_a_report_is_a_value_with_no_truth():
    report = Puzzle(100).check("A->B\nA->B")
    assert report.distance == 2**100 - 1
    for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
        twin = pickle.loads(pickle.dumps(report, protocol))
        assert (twin, hash(twin), fields(twin)) == (report, hash(report), fields(report))
    assert report != Puzzle(100).check("A->B")
    assert pickle.loads(pickle.dumps(report.fault)) == report.fault
    with pytest.raises(TypeError, match="solved"):
        bool(report)
    for name in ("score", "other"):
        with pytest.raises(AttributeError):
            setattr(report, name, 1)


ARRAY = PUZZLE.solve().to_numpy()


@pytest.mark.parametrize(
    "answer",
    [
        MOVES,
        iter(MOVES),
        [list(move[1:]) for move in MOVES],
        [("a", "middle"), (2, "A", "C"), (np.int8(1), np.uint64(2))],
        PUZZLE.solve(),
        ARRAY,
        list(ARRAY),
        ARRAY.view(np.recarray),
        ARRAY[["target", "source"]],
        np.array(MOVES),
        np.array(MOVES, dtype=">u2", order="F"),
        np.array(MOVES)[:, 1:],
        np.array(MOVES[::-1])[::-1],
        np.array(MOVES, dtype=object),
        np.array(MOVES, dtype="i4,i4,i4"),
        np.array(
            [(b, 9, a) for _, a, b in MOVES], dtype=[("to", int), ("read", int), ("from", int)]
        ),
        [map(int, pair) for pair in ("01", "02", "12")],
        [PUZZLE.solve().state_after(k) for k in range(4)],
    ],
    ids=lambda answer: type(answer).__name__,
)
def test_every_kind_of_moves(answer):
    report = PUZZLE.check(answer)
    assert (report.optimal, report.valid_moves, report.lines) == (True, 3, None)


@pytest.mark.parametrize("answer", ["", [], np.array([]), ARRAY[:0], hanoi.solve(0)])
def test_no_moves(answer):
    assert (PUZZLE.check(answer).verdict, PUZZLE.check(answer).score) == ("incomplete", 0)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ((65537, 2, 0), "no_such_disk"),
        ((2**64 + 1, 2, 0), "no_such_disk"),
        ((1, 258, 0), "no_such_peg"),
        ((1, -1, 0), "no_such_peg"),
        ((2**64 + 2, 0), "no_such_peg"),
        (("C", "D"), "no_such_peg"),
        (("//1", "A"), "no_such_peg"),
        ((0, 1), "empty_peg"),
        ((), "bad_move"),
        ((1, 2, 0, 0), "bad_move"),
        ((2.0, 0.5), "bad_move"),
        ((float("nan"), 2, 0), "bad_move"),
        ((float("inf"), 0), "bad_move"),
        ((1e30, 0.0), "no_such_peg"),
        ({"from": "C"}, "bad_move"),
        ({"from": "C", "source": "B", "to": "A"}, "bad_move"),
        ({"disk": 2, "from": "C", "to": "A"}, "wrong_disk"),
        ((True, 2, 0), "bad_move"),
        ("back again", "bad_move"),
        (None, "bad_move"),
    ],
)
def test_a_wrong_move_is_reported(move, reason):
    def answer():
        yield from [*MOVES, move]
        raise AssertionError("nothing after a fault is looked at")

    report = PUZZLE.check(answer())
    assert report.verdict == ("unreadable" if reason == "bad_move" else "illegal")
    assert (report.fault.reason, report.fault.index, report.fault.line) == (reason, 3, None)
    assert not report.solved and not report.optimal and report.score < 0.5


@pytest.mark.parametrize(
    ("array", "reason"),
    [
        (np.array([[2**63 + 1, 0, 1]], dtype="u8"), "no_such_disk"),
        (np.array([[256, 1]]), "no_such_peg"),
        (np.array([(2, 0, 1)], [("disc", int), ("source", int), ("target", int)]), "wrong_disk"),
        (np.array([[0.5, 1.0]]), "bad_move"),
        (np.array([[False, True]]), "bad_move"),
        (np.array([1, 0, 1]), "bad_move"),
        (np.ma.array([[0, 1]], mask=True), "bad_move"),
    ],
)
def test_a_wrong_array_is_reported(array, reason):
    assert PUZZLE.check(array).fault.reason == reason


def test_a_long_array_needs_no_python_objects():
    class Unwalkable(np.ndarray):
        def __iter__(self):
            yield pytest.fail("the array was read row by row")

    puzzle = Puzzle(17)
    array = puzzle.solve().to_numpy().view(Unwalkable)
    assert puzzle.check(array).optimal
    array["disk"][100_000] = 17
    assert puzzle.check(array).fault.index == 100_000


def test_long_text_and_text_files():
    puzzle, file, names = Puzzle(16), io.StringIO(), "左,中,右"
    puzzle.solve().write(file, names=names)
    file.seek(0)
    report = puzzle.check(file, names=names)
    assert report == puzzle.check(file.getvalue(), names=names)
    assert (report.optimal, report.lines) == (True, (1, 2**16 - 1))


def test_a_lone_surrogate_is_only_text():
    assert PUZZLE.check("Well \ud83d\nA->B\nA->C\nB->C").solved


def test_options_for_moves():
    from_one = [(1, 2), (1, 3), (2, 3)]
    for answer in (from_one, np.array(from_one), str(from_one)):
        assert PUZZLE.check(answer, peg_base=1).solved
    assert "1 to 3" in PUZZLE.check([(0, 1)], peg_base=1).fault.message
    assert PUZZLE.check([("C", "b"), ("c", "a"), ("b", "a")], names="c,b,a").solved


def test_a_field_past_max_memory_is_none():
    puzzle = Puzzle(9, pegs=4, rules="adjacent")
    solution = puzzle.solve()
    report = puzzle.check(solution, max_memory=1000)
    assert (report.solved, report.distance, report.optimal) == (True, None, None)
    assert not report.reward_exact and "reward 0.5" in repr(report)
    assert puzzle.check(solution, max_memory=sys.maxsize).optimal


@pytest.mark.parametrize(
    ("error", "answer", "options"),
    [
        (TypeError, None, {}),
        (TypeError, b"A->C", {}),
        (TypeError, [object()], {}),
        (TypeError, [(0, 1), {2, 0}], {}),
        (TypeError, [itertools.count()], {}),
        (TypeError, [(0, b"C")], {}),
        (TypeError, io.BytesIO(b"A->C"), {}),
        (TypeError, "", {"peg_base": "1"}),
        (hanoi.InvalidArgumentError, "", {"peg_base": 2}),
        (hanoi.InvalidArgumentError, "", {"format": "yaml"}),
        (hanoi.InvalidArgumentError, "", {"names": "a,b,c,d"}),
        (hanoi.InvalidArgumentError, [], {"names": "a,b,c,d"}),
        (hanoi.InvalidArgumentError, [], {"format": "json"}),
        (ZeroDivisionError, ((1 // 0, 1) for _ in "x"), {}),
    ],
)
def test_the_callers_own_mistakes_raise(error, answer, options):
    with pytest.raises(error):
        PUZZLE.check(answer, **options)
