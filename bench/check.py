"""The checking rows of `make bench`, against reasoning-gym's grader on its own answers."""

import math
import timeit
from collections.abc import Callable
from functools import partial

import reasoning_gym

import hanoi

Work = Callable[[], object]


def seconds(sides: list[Work], calls: int) -> list[float]:
    """The best time of one call to each side, taken in turns."""
    best = [math.inf] * len(sides)
    for _ in range(7):
        for side, work in enumerate(sides):
            best[side] = min(best[side], timeit.timeit(work, number=calls) / calls)
    return best


def against_gym(disks: int, calls: int, target: str) -> None:
    tasks = reasoning_gym.create_dataset(
        "tower_of_hanoi", min_disks=disks, max_disks=disks, min_pegs=3, max_pegs=3, size=1, seed=0
    )
    entry = tasks[0]
    answer, about = entry["answer"], entry["metadata"]
    puzzle = hanoi.Puzzle(disks, start=about["start_peg"] - 1, goal=about["target_peg"] - 1)
    check = partial(puzzle.check, answer, peg_base=1)
    score_answer = partial(tasks.score_answer, answer, entry)
    assert check().score == score_answer() == 1
    ours, theirs = seconds([check, score_answer], calls)
    work = f"Python check, {check().valid_moves:,} sentences"
    print(work, f"{ours:.9f}", "reasoning-gym", f"{theirs:.9f}", target, sep="\t", flush=True)


def other_forms(disks: int) -> None:
    """The forms that reasoning-gym does not read."""
    puzzle = hanoi.Puzzle(disks)
    solution = puzzle.solve()
    numbered = (
        f"{step}. Move disk {disk} from {'ABC'[source]} to {'ABC'[target]}\n"
        for step, (disk, source, target) in enumerate(solution, 1)
    )
    checks = {
        "numbered sentences": partial(puzzle.check, "".join(numbered)),
        "moves as one line of JSON": partial(puzzle.check, str([list(move) for move in solution])),
        "moves in a numpy array": partial(puzzle.check, solution.to_numpy()),
    }
    for form, check in checks.items():
        assert check().optimal
        work = f"Python check, {solution.length:,} {form}"
        print(work, f"{seconds([check], 1)[0]:.9f}", "-", "-", "-", sep="\t", flush=True)


if __name__ == "__main__":
    against_gym(17, calls=1, target=">=30")
    against_gym(5, calls=500, target="-")
    other_forms(17)
