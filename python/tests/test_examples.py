"""The programs under examples/, run as a user would run them."""

import importlib.util
import json
import os
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

import hanoi

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def run(name, *arguments):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_evaluation_finds_longer_puzzles_harder_for_its_stand_in():
    label, header, *rows = run("evaluate.py").splitlines()
    assert "stand-in" in label
    assert header.split() == ["distance", "solved", "optimal", "score"]
    solved = {int(row.split()[0]): int(row.split()[1].rstrip("%")) for row in rows}
    assert list(solved) == [2, 4, 8, 16, 32, 64]
    # It keeps every move with probability 0.95 ** distance: 90%, 44% and 4%.
    assert solved[2] > 75 > solved[16] > 25 > solved[64]


def test_the_evaluation_words_and_scores_other_rules(capsys):
    example = runpy.run_path(str(EXAMPLES / "evaluate.py"))
    assert "Allowed moves: A->B, B->C, C->A\n" in example["word"](hanoi.Puzzle(3, rules="cyclic"))
    example["evaluate"](example["stand_in"], [2], rules="cyclic")
    assert int(capsys.readouterr().out.splitlines()[1].split()[2].rstrip("%")) > 75


def test_the_evaluation_takes_any_model(capsys):
    runpy.run_path(str(EXAMPLES / "evaluate.py"))["evaluate"](lambda prompt: "", [5], count=3)
    assert capsys.readouterr().out.splitlines()[1].split() == ["5", "0%", "0%", "0.00"]


def test_dask_scores_every_line_in_order(tmp_path):
    if importlib.util.find_spec("distributed") is None:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("Dask is not installed: run `make venv-examples`")
    rows = [
        {
            "rules": "cyclic",
            "start": [list(stack) for stack in puzzle.start.stacks],
            "goal": str(puzzle.goal),
            "answer": json.dumps(list(puzzle.solve())[: 10 - index % 2]),
            # Enough to need several blocks.
            "reasoning": "hm " * 20_000,
        }
        for index, puzzle in enumerate(hanoi.generate(5, count=200, rules="cyclic", distance=10))
    ]
    answers = tmp_path / "answers.jsonl"
    answers.write_text("".join(json.dumps(row) + "\n" for row in rows) + "\nno JSON\n")

    run("score_with_dask.py", answers, tmp_path / "scored")

    files = sorted((tmp_path / "scored").iterdir())
    *scored, bad = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(files) > 1
    assert [line["row"] for line in scored] == rows
    expected = [("solved", 1.0), ("incomplete", 0.45)] * 100
    assert [(line["verdict"], line["score"]) for line in scored] == expected
    assert bad["row"].strip() == "no JSON"
    assert bad["error"]
