"""The puzzle as a Gymnasium environment, with an action mask and a reward for each move nearer.

python examples/gymnasium_env.py        # needs `pip install gymnasium`
"""

from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete
from numpy.typing import NDArray

import hanoi

Observation = NDArray[np.int64]
Info = dict[str, Any]


class HanoiEnv(gymnasium.Env[Observation, np.int64]):
    """An observation is the peg of each disk, smallest first. Action `a` moves the top disk of peg
    `a // pegs` to peg `a % pegs`. A move is rewarded with the distance that it gains, and an
    illegal one changes nothing and costs 1. `info` has the `action_mask` and the `distance` left,
    which is -1 once the goal is out of reach.
    """

    metadata: ClassVar[Info] = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(
        self, disks: int = 4, pegs: int = 3, rules: str = "classic", render_mode: str | None = None
    ) -> None:
        self.render_mode = render_mode
        self.pegs = pegs
        self.game = hanoi.Game(hanoi.Puzzle(disks, pegs=pegs, rules=rules))
        self.observation_space = MultiDiscrete([pegs] * disks)
        self.action_space = Discrete(pegs * pegs)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Begin at a random state from which the goal can be reached, and is not yet."""
        super().reset(seed=seed)
        puzzle = self.game.puzzle
        seed = int(self.np_random.integers(2**63))
        (drawn,) = hanoi.generate(
            puzzle.disks, count=1, rules=puzzle.rules, goal=puzzle.goal, seed=seed
        )
        self.game.reset(drawn.start)
        return self.observe()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        before = self.game.distance_left() or 0
        try:
            self.game.move(*divmod(int(action), self.pegs))
            left = self.game.distance_left()
        except hanoi.IllegalMoveError:
            left = before + 1
        # Under one-way rules a move can put the goal out of reach, which ends the episode.
        reward, ended = (-1, True) if left is None else (before - left, self.game.solved)
        observation, info = self.observe()
        return observation, float(reward), ended, False, info

    def render(self) -> str | None:
        return str(self.game.state) if self.render_mode == "ansi" else None

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, as `action_space.sample` and maskable policies take it."""
        mask = np.zeros(self.pegs * self.pegs, np.int8)
        for _, source, target in self.game.legal_moves():
            mask[source * self.pegs + target] = 1
        return mask

    def observe(self) -> tuple[Observation, Info]:
        pegs = np.array(self.game.state.to_pegs(disk_order="smallest-first"), np.int64)
        left = self.game.distance_left()
        # A vector environment gathers each key into an array, which cannot hold None.
        return pegs, {"action_mask": self.action_masks(), "distance": -1 if left is None else left}


def main() -> None:
    env = HanoiEnv()
    _, info = env.reset(seed=0)
    print(f"The goal is {info['distance']} moves away.")
    env.action_space.seed(0)
    steps, ended = 0, False
    while not ended:
        _, _, ended, _, info = env.step(env.action_space.sample(info["action_mask"]))
        steps += 1
    print(f"Random legal moves reached it in {steps}.")


if __name__ == "__main__":
    main()
