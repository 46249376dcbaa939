"""A million rows of (state, best moves, distance), to train a policy or a value network on.

python examples/training_rows.py rows.npz [--rows N] [--disks N] [--pegs N] [--rules RULES]
"""

import argparse

import numpy as np

import hanoi


def main() -> None:
    parser = argparse.ArgumentParser(description="Write random states with their exact labels.")
    parser.add_argument("file", help="the .npz file to write")
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--disks", type=int, default=12)
    parser.add_argument("--pegs", type=int, default=3)
    parser.add_argument("--rules", default="classic")
    options = parser.parse_args()

    oracle = hanoi.Oracle(hanoi.Puzzle(options.disks, pegs=options.pegs, rules=options.rules))
    # Any peg for each disk is a legal state.
    shape = (options.rows, options.disks)
    states = np.random.default_rng(0).integers(options.pegs, size=shape, dtype=np.uint8)
    distance = oracle.distances(states, disk_order="smallest-first")
    best = oracle.hint_mask(states, disk_order="smallest-first")
    np.savez(options.file, states=states, best=best, distance=distance)
    print(f"Wrote {len(states):,} rows, up to {distance.max(initial=0):,} moves from the goal.")


if __name__ == "__main__":
    main()
