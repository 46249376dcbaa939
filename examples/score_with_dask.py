"""Score a JSON Lines data set on a Dask cluster.

    python examples/score_with_dask.py answers.jsonl scored [--address tcp://HOST:8786]

Each line is one of `hanoi generate` with an "answer" added, and perhaps its "peg_base" or "names".
The scored lines go, in order, into numbered files in a new folder. With no address, the cluster is
local and listens on loopback alone. With one, every worker needs hanoi installed, and must see
both paths.
"""

import argparse
import json
from contextlib import ExitStack
from pathlib import Path

import dask.bag
from distributed import Client, LocalCluster

import hanoi


def score(line: str) -> str:
    """The line's object under "row", beside the results that `hanoi batch` gives, or its error."""
    scored: dict[str, object] = dict.fromkeys(("row", "verdict", "score", "reward", "error"))
    # A file saved on Windows may begin with a byte-order mark.
    scored["row"] = line = line.removeprefix("\ufeff")
    try:
        scored["row"] = row = json.loads(line)
        row = {key.lower(): value for key, value in dict(row).items() if value is not None}
        puzzle = hanoi.Puzzle.from_dict(row)
        base = int(float(row["peg_base"])) if row.get("peg_base", "") != "" else None
        report = puzzle.check(row["answer"], peg_base=base, names=row.get("names") or None)
        scored.update(verdict=report.verdict, score=report.score, reward=report.reward)
    except (hanoi.HanoiError, KeyError, TypeError, ValueError) as error:
        scored["error"] = f"{type(error).__name__}: {error}"
    return json.dumps(scored)


def main() -> None:
    parser = argparse.ArgumentParser(description="Score a JSON Lines data set on a Dask cluster.")
    parser.add_argument("answers", type=Path, help="the JSON Lines file to score")
    parser.add_argument("folder", type=Path, help="a new folder for the scored lines")
    parser.add_argument("--address", help="a running scheduler (default: a local cluster)")
    options = parser.parse_args()
    if options.folder.exists():
        parser.error(f"{options.folder} exists already: name a new folder")

    with ExitStack() as stack:
        cluster = options.address or stack.enter_context(
            LocalCluster(
                host="127.0.0.1",
                dashboard_address=None,
                # Even with no dashboard the scheduler serves HTTP, by default on every interface.
                scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            )
        )
        stack.enter_context(Client(cluster))
        lines = dask.bag.read_text(options.answers.resolve(), blocksize="4MiB", encoding="utf-8")
        scored = lines.filter(str.strip).map(score)
        files = scored.to_textfiles(str(options.folder.resolve() / "*.jsonl"))
    print(f"Wrote {len(files)} file(s) to {options.folder}")


if __name__ == "__main__":
    main()
