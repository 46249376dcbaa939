"""An answer move by move, the step of a state, and puzzles for other programs."""

import io
import json
import math
import subprocess
import sys

import numpy as np
import pytest

import hanoi


def command(*arguments):
    return subprocess.check_output([sys.executable, "-m", "hanoi", *arguments], text=True)


def test_the_step_of_a_state():
    solution = hanoi.solve(200, rules="cyclic")
    assert solution.index_of(solution.state_after(10**50)) == 10**50
    small = hanoi.solve(3)
    assert [small.index_of(state) for state in ("A", "3/2,1/", "B")] == [0, 3, None]
    with pytest.raises(hanoi.InvalidPuzzleError, match="200 disk"):
        small.index_of(solution.puzzle.start)


def test_text_is_what_is_written():
    options, file = {"format": "words", "names": ["甲", "乙", "丙"], "total": True}, io.StringIO()
    hanoi.solve(3).write(file, **options)
    assert hanoi.solve(3).text(**options) == file.getvalue()
    with pytest.raises(hanoi.LimitExceededError):
        hanoi.solve(64).text()


def test_a_generated_row_is_a_puzzle_and_back():
    row = json.loads(command("generate", "5", "--count", "1", "--pegs", "4", "--rules", "cyclic"))
    puzzle = hanoi.Puzzle.from_dict(row)
    assert json.dumps({**puzzle.to_dict(), "distance": puzzle.distance()}) == json.dumps(row)


def test_a_row_may_hold_what_a_data_frame_does():
    stacks = np.array([np.array([2.0]), np.array([1]), np.array([])], dtype=object)
    row = {"Disks": np.float32(2), "pegs": math.nan, "start": stacks, "goal": np.int8(2), 7: ...}
    expected = hanoi.Puzzle(start="2/1/", goal="B")
    assert hanoi.Puzzle.from_dict({**row, "peg_base": 1.0, "rules": None}) == expected
    assert hanoi.Puzzle.from_dict({"start": expected.start, "goal": "B"}) == expected


def test_a_row_of_pandas(optional):
    frame = optional("pandas").DataFrame({"disks": [2, 3], "pegs": [None, 4]}).convert_dtypes()
    puzzles = [hanoi.Puzzle.from_dict(row) for _, row in frame.iterrows()]
    assert puzzles == [hanoi.Puzzle(2), hanoi.Puzzle(3, pegs=4)]


def test_a_bad_row_names_its_key():
    endless = []
    endless.append(endless)
    for key, value in [("pegs", True), ("pegs", 3.5), ("rules", {}), ("goal", endless)]:
        with pytest.raises(hanoi.InvalidPuzzleError, match=f"^{key}: give"):
            hanoi.Puzzle.from_dict({"disks": 2, key: value})
    with pytest.raises(TypeError, match="a dict"):
        hanoi.Puzzle.from_dict("disks")


def plan(puzzle, folder):
    """The plan that pyperplan's breadth-first search finds, if there is one."""
    files = [folder / name for name in ("domain.pddl", "problem.pddl", "problem.pddl.soln")]
    files[0].write_text(hanoi.PDDL_DOMAIN)
    files[1].write_text(puzzle.to_pddl())
    files[2].unlink(missing_ok=True)
    planner = [sys.executable, "-m", "pyperplan", "--search", "bfs", *files[:2]]
    subprocess.run(planner, check=True, capture_output=True)
    return files[2].read_text() if files[2].exists() else None


@pytest.mark.parametrize(
    ("rules", "pegs"),
    [("classic", 3), ("adjacent", 3), ("AB,BA,BC,CA", 3), ("cyclic", 4), ("classic", 5)],
)
def test_a_planner_takes_exactly_the_distance(rules, pegs, optional, tmp_path):
    optional("pyperplan")
    for puzzle in hanoi.generate(4, count=3, rules=rules, pegs=pegs, all_disks=True):
        found = plan(puzzle, tmp_path)
        assert len(found.splitlines()) == puzzle.distance()
        assert puzzle.check(found).optimal


def test_a_planner_finds_no_way_where_there_is_none(optional, tmp_path):
    optional("pyperplan")
    assert plan(hanoi.Puzzle(2, rules="AB,BC"), tmp_path) is None


def test_the_command_writes_the_same_pddl():
    assert command("pddl", "domain") == hanoi.PDDL_DOMAIN
    assert command("pddl", "problem", "3", "--pegs", "4") == hanoi.Puzzle(3, pegs=4).to_pddl()


@pytest.mark.parametrize(
    "answer",
    [
        "A->B\nA->B\nB->A",
        io.StringIO("A->B\nA->B\nB->A"),
        [(0, 1), "A->B", {"from": "B", "to": "A"}],
        np.array([[0, 1], [0, 1], [1, 0]]),
        [{"role": "assistant", "content": "A->B, A->B, B->A"}],
    ],
)
def test_any_answer_is_replayed_past_an_illegal_move(answer):
    steps = hanoi.Puzzle(2).replay(answer)
    found = [(s.reason, str(s.state), s.distance_left, s.progress, s.visits) for s in steps]
    assert found == [
        (None, "2/1/", 2, 1, 0),
        ("larger_on_smaller", "2/1/", 2, None, None),
        (None, "2,1//", 3, -1, 1),
    ]


def test_steps_make_a_data_frame(optional):
    frame = optional("pandas").DataFrame(hanoi.Puzzle(2).replay(hanoi.solve(2), peg_base=1))
    assert list(frame.columns) == list(hanoi.Step._fields)
    assert list(frame.distance_left) == [2, 1, 0]


def test_a_replay_of_any_size_or_none():
    assert hanoi.Puzzle(70).replay("A->B")[0].distance_left == 2**70 - 2
    with pytest.raises(hanoi.LimitExceededError):
        hanoi.Puzzle(70).replay(hanoi.solve(70))
    with pytest.raises(hanoi.InvalidArgumentError, match="no move"):
        hanoi.Puzzle(2).replay("I give up.")


def test_every_list_of_a_text():
    text = "想<think>A->C</think>A->B"
    found = [(r.solved, r.in_thinking, text[r.offset :]) for r in hanoi.Puzzle(1).check_each(text)]
    assert found == [(True, True, "A->C</think>A->B"), (False, False, "A->B")]


def test_states_as_digits():
    assert hanoi.Puzzle(2).check("00,10,12,22", disk_order="smallest-first").optimal
    assert hanoi.Puzzle(2).reward(["00", "01", "21", "22"], disk_order="largest-first") == 1
