"""Generated puzzles as a task for inspect-ai, scored by the reward.

    python examples/inspect_task.py        # needs `pip install inspect-ai`
    inspect eval examples/inspect_task.py --model PROVIDER/MODEL -T disks=6

The first calls no model: inspect-ai's mock gives one and the same reply to every puzzle.
"""

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

import hanoi

PROMPT = """\
Solve this Tower of Hanoi puzzle in as few moves as you can. Disk 1 is the smallest. A state lists
the pegs A, B and C with / between them, each from the bottom up.

Start: {start}
Goal: {goal}

Give your moves between <answer> and </answer>, one a line, as in "Move disk 1 from A to C".
"""


@scorer(metrics=[mean(), stderr()])
def reward() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        # Of the whole conversation, only the model's last reply is read.
        report = hanoi.Puzzle.from_dict(state.metadata).check(state.messages)
        return Score(value=report.reward, explanation=str(report.fault or report.verdict))

    return score


@inspect_ai.task
def tower_of_hanoi(disks: int = 4, count: int = 20, seed: int = 0) -> inspect_ai.Task:
    samples = [
        Sample(PROMPT.format(start=puzzle.start, goal=puzzle.goal), metadata=puzzle.to_dict())
        for puzzle in hanoi.generate(disks, count=count, seed=seed)
    ]
    return inspect_ai.Task(samples, scorer=reward())


def mock_reply(*_request: object) -> ModelOutput:
    output = ModelOutput.from_content("mockllm", "<answer>A -> C</answer>")
    # Otherwise the mock would download a tokenizer to count with.
    output.usage = ModelUsage()
    return output


if __name__ == "__main__":
    inspect_ai.eval(tower_of_hanoi(), model=get_model("mockllm/model", custom_outputs=mock_reply))
