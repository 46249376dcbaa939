"""The checking rows of `make bench`, against reasoning-gym's grader on its own answers."""

from functools import partial
from typing import Any

import reasoning_gym
from timing import Work, alone, compare

import hanoi


def gym_task(disks: int, pegs: int) -> tuple[hanoi.Puzzle, str, Work]:
    """A puzzle, reasoning-gym's own answer to it, and its grader at work on that."""
    sizes = {"min_disks": disks, "max_disks": disks, "min_pegs": pegs, "max_pegs": pegs}
    tasks = reasoning_gym.create_dataset("tower_of_hanoi", **sizes, size=1, seed=0)
    entry: dict[str, Any] = tasks[0]
    answer, about = entry["answer"], entry["metadata"]
    start, goal = about["start_peg"] - 1, about["target_peg"] - 1
    assert tasks.score_answer(answer, entry) == 1
    puzzle = hanoi.Puzzle(disks, pegs=pegs, start=start, goal=goal)
    return puzzle, answer, partial(tasks.score_answer, answer, entry)


def against_gym(disks: int, calls: int, target: str) -> None:
    puzzle, answer, grader = gym_task(disks, pegs=3)
    check = partial(puzzle.check, answer, peg_base=1)
    assert check().score == 1
    work = f"Python check, {check().valid_moves:,} sentences"
    compare(work, check, "reasoning-gym", grader, target, calls)


def reward_on_five_pegs() -> None:
    puzzle, answer, grader = gym_task(15, pegs=5)
    reward = partial(puzzle.reward, answer, peg_base=1)
    assert reward() > 0.5
    compare("Python reward, 15 disks on 5 pegs", reward, "reasoning-gym", grader, ">=5", 100)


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
        alone(f"Python check, {solution.length:,} {form}", check)


if __name__ == "__main__":
    against_gym(17, calls=1, target=">=100")
    against_gym(5, calls=500, target="-")
    other_forms(17)
    reward_on_five_pegs()
