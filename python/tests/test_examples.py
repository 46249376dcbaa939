"""The programs under examples/, run as a user would run them."""

import json
import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import hanoi

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def run(name, *arguments, typed=None):
    command = [sys.executable, EXAMPLES / name, *arguments]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=300)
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


def test_dask_scores_every_line_in_order(tmp_path, optional):
    optional("distributed")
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
    text = "".join(json.dumps(row) + "\n" for row in rows) + "\nno JSON\n"
    answers.write_text(text, encoding="utf-8-sig")

    run("score_with_dask.py", answers, tmp_path / "scored")

    files = sorted((tmp_path / "scored").iterdir())
    *scored, bad = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    assert len(files) > 1
    assert [line["row"] for line in scored] == rows
    expected = [("solved", 1.0), ("incomplete", 0.45)] * 100
    assert [(line["verdict"], line["score"]) for line in scored] == expected
    assert bad["row"].strip() == "no JSON"
    assert bad["error"]


def test_dask_agrees_with_batch(optional):
    optional("distributed")
    score = runpy.run_path(str(EXAMPLES / "score_with_dask.py"))["score"]
    rows = [
        {"disks": 1, "goal": "B", "answer": "1 2", "peg_base": 1},
        {"disks": 1, "goal": "B", "answer": "1 2", "peg_base": 0},
        {"disks": 1, "goal": "B", "answer": "1 2", "peg_base": None},
        {"Disks": 1, "start": "2", "goal": "A", "Answer": [[1, 2, 1]], "peg_base": 1},
        {"disks": 1.0, "pegs": "", "goal": "y", "names": "x,y,z", "answer": "x to y"},
        {"disks": "1", "peg_base": 1.0, "names": "", "answer": "1 3"},
        {"disks": 1, "names": ["x", "y", "z"], "answer": "x to z"},
        {"disks": 1, "answer": ["Here it is:", "Move disk 1 from A to C"]},
        {"disks": 30, "pegs": 5, "answer": list(hanoi.solve(30, pegs=5))},
    ]
    lines = ["\ufeff" * (row is rows[0]) + json.dumps(row) for row in rows]
    batch = [sys.executable, "-m", "hanoi", "batch"]
    printed = subprocess.check_output(batch, input="\n".join(lines).encode()).decode("utf-8-sig")
    ours, theirs = (
        [[json.loads(line)[key] for key in ("verdict", "score", "reward")] for line in results]
        for results in (map(score, lines), printed.splitlines())
    )
    assert ours == theirs
    assert [reward for _, _, reward in ours] == [1, 0, 0, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize("options", [{}, {"pegs": 4, "rules": "cyclic"}, {"rules": "AB,BA,BC"}])
def test_the_environment_keeps_to_gymnasium_and_rewards_the_distance(options, optional):
    optional("gymnasium")
    from gymnasium.utils.env_checker import check_env

    env = runpy.run_path(str(EXAMPLES / "gymnasium_env.py"))["HanoiEnv"](**options)
    check_env(env, skip_render_check=True)
    observation, info = env.reset(seed=1)
    distance, total, ended = info["distance"], 0, False
    unchanged, reward, *_ = env.step(info["action_mask"].argmin())
    assert (unchanged.tolist(), reward) == (observation.tolist(), -1)
    while not ended:
        _, source, target = env.game.hint()
        assert info["action_mask"][source * env.pegs + target]
        _, reward, ended, _, info = env.step(source * env.pegs + target)
        total += reward
    assert (total, info["distance"]) == (distance, 0)


@pytest.mark.parametrize("render_mode", [None, "ansi"])
def test_environments_side_by_side_survive_a_goal_out_of_reach(render_mode, optional):
    gymnasium = optional("gymnasium")
    env = runpy.run_path(str(EXAMPLES / "gymnasium_env.py"))["HanoiEnv"]
    spec = gymnasium.envs.registration.EnvSpec("Hanoi-v0", env)
    envs = gymnasium.make_vec(spec, 3, disks=2, rules="AB,BA,BC", render_mode=render_mode)
    envs.reset(seed=0)
    envs.action_space.seed(0)
    distances = [envs.step(envs.action_space.sample())[-1]["distance"] for _ in range(200)]
    assert np.min(distances) == -1
    assert render_mode is None or hanoi.State.parse(envs.render()[0]).disks == 2


def test_the_inspect_task_scores_its_mock_by_the_reward(tmp_path, monkeypatch, optional):
    logs = optional("inspect_ai.log")
    monkeypatch.setenv("INSPECT_LOG_DIR", str(tmp_path))
    run("inspect_task.py")
    [log] = map(logs.read_eval_log, logs.list_eval_logs(str(tmp_path)))
    scores = {sample.id: sample.scores["reward"].value for sample in log.samples}
    puzzles = enumerate(hanoi.generate(4, count=20), 1)
    assert scores == {number: puzzle.reward("A->C") for number, puzzle in puzzles}
    assert max(scores.values()) > 0


def test_the_environment_runs(optional):
    optional("gymnasium")
    assert "reached it in" in run("gymnasium_env.py")


def test_the_text_game_is_played_turn_by_turn():
    printed = run("text_game.py", "2", typed="A->C, A->C\nundo\nhint\nA to B\nA->C, B->C\n")
    assert "Refused: disk 2 cannot go from A onto the smaller disk 1 on C." in printed
    assert "Try A to B.\nA: [2, 1]  B: []  C: []  (3 to go)" in printed
    assert printed.endswith("Solved in 3 moves. The fewest is 3.\n")


def test_a_million_training_rows_are_labelled_rightly(tmp_path):
    assert "1,000,000 rows" in run("training_rows.py", tmp_path / "rows.npz")
    with np.load(tmp_path / "rows.npz") as rows:
        some = [rows[name][::50_000] for name in ("states", "best", "distance")]
    for pegs, best, distance in zip(*some, strict=True):
        puzzle = hanoi.Puzzle(start=hanoi.State.from_pegs(pegs, disk_order="smallest-first"))
        assert distance == puzzle.distance()
        assert np.argwhere(best).tolist() == sorted([*hint[1:]] for hint in puzzle.hints())
