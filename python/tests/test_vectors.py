"""The test vectors that Rust and C read too."""

from pathlib import Path

import pytest

import hanoi

TEXT = (Path(__file__).parents[2] / "tests/vectors.tsv").read_text(encoding="utf-8")
ROWS = [line.split("\t") for line in TEXT.splitlines() if line and not line.startswith("#")]
ERRORS = {
    "invalid": hanoi.InvalidPuzzleError,
    "limit": hanoi.LimitExceededError,
    "unsolvable": hanoi.UnsolvableError,
}


def each(kind):
    rows = [row[1:] for row in ROWS if row[0] == kind]
    assert rows
    return pytest.mark.parametrize("row", rows, ids=lambda row: " ".join(row[:5]))


def puzzle(row):
    rules, pegs, disks, start, goal = row[:5]
    return hanoi.Puzzle(int(disks), rules=rules, pegs=int(pegs), start=start, goal=goal)


def text(*moves):
    return " ".join(",".join(map(str, move)) for move in moves) or "-"


def test_every_kind_is_known():
    assert {row[0] for row in ROWS} == {"solve", "refuse", "check"}


@each("solve")
def test_solve(row):
    distance, hints, k, move, state = row[5:]
    solution = puzzle(row).solve()
    assert puzzle(row).distance() == solution.length == int(distance)
    assert text(*puzzle(row).hints()) == hints
    if k != "-":
        assert text(solution[int(k)]) == text(next(solution.moves(int(k)))) == move
        assert str(solution.state_after(int(k))) == state


@each("refuse")
def test_refuse(row):
    with pytest.raises(ERRORS[row[5]]):
        puzzle(row).solve()


@each("check")
def test_check(row):
    report = puzzle(row).check(row[5])
    reason = report.fault.reason if report.fault else "-"
    assert [report.verdict, str(report.valid_moves), str(report.distance_left), reason] == row[6:]
