"""An evaluation end to end: generate puzzles, word a prompt, score answers, tabulate by distance.

    python examples/evaluate.py [--rules cyclic]

No model is called. `stand_in` takes a model's place, so its table says nothing about any model.
To evaluate one, pass `evaluate` a function that sends it the prompt and returns its reply.
"""

import argparse
import random
import re
from collections.abc import Callable, Iterable
from statistics import mean

import hanoi

PROMPT = """\
Solve this Tower of Hanoi puzzle in as few moves as you can. The pegs are A, B and C, and disk 1 is
the smallest. Move one top disk at a time, never onto a smaller disk. A state lists the pegs from A
to C with / between them, each from the bottom up.

Allowed moves: {allowed}
Start: {start}
Goal: {goal}

Give your moves between <answer> and </answer>, one a line, as in "Move disk 1 from A to C".
"""


def word(puzzle: hanoi.Puzzle) -> str:
    """The prompt for a puzzle. It spells out the rules, since a model may not know their name."""
    lone_disks = map(hanoi.State.parse, ["1//", "/1/", "//1"])
    moves = [move for state in lone_disks for move in state.legal_moves(puzzle.rules)]
    allowed = ", ".join(f"{'ABC'[source]}->{'ABC'[target]}" for _, source, target in moves)
    return PROMPT.format(allowed=allowed, start=puzzle.start, goal=puzzle.goal)


def stand_in(prompt: str) -> str:
    """Not a model: it copies a shortest solution, and skips one move in twenty at random."""
    rules, start, goal = re.findall(r"^(?:Allowed moves|Start|Goal): (.*)$", prompt, re.MULTILINE)
    luck = random.Random(prompt)
    lines = [
        f"Move disk {disk} from {'ABC'[source]} to {'ABC'[target]}"
        for disk, source, target in hanoi.solve(rules=rules, start=start, goal=goal)
        if luck.random() >= 0.05
    ]
    return "<answer>\n" + "\n".join(lines) + "\n</answer>"


def evaluate(
    model: Callable[[str], str], distances: Iterable[int], count: int = 100, rules: str = "classic"
) -> None:
    """Print how `model` does on `count` puzzles of seven disks at each distance."""
    print("distance  solved  optimal  score")
    for distance in distances:
        reports = [
            puzzle.check(model(word(puzzle)))
            for puzzle in hanoi.generate(7, count=count, rules=rules, distance=distance, seed=1)
        ]
        solved = mean(report.solved for report in reports)
        optimal = mean(bool(report.optimal) for report in reports)
        score = mean(report.score or 0.0 for report in reports)
        print(f"{distance:8}  {solved:6.0%}  {optimal:7.0%}  {score:5.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Evaluate a stand-in on generated puzzles.")
    parser.add_argument("--rules", default="classic", help="classic, adjacent, cyclic or AB,BC,CA")
    rules = parser.parse_args().rules
    print("The answers come from a stand-in, not from a model.")
    evaluate(stand_in, distances=[2, 4, 8, 16, 32, 64], rules=rules)
