"""The command's text against printf and against a bare pipe, its start-up, and its logs.

Usage: command.py HANOI PRINTF_BASELINE
"""

import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LINE_BYTES = len("move disk from a------>c\n")


def seconds(command: list[str], *, piped: bool) -> float:
    """The wall time of a run into /dev/null, directly or through a pipe to `cat`."""
    started = time.perf_counter()
    if piped:
        with subprocess.Popen(command, stdout=subprocess.PIPE) as writer:
            subprocess.run(["cat"], stdin=writer.stdout, stdout=subprocess.DEVNULL, check=True)
        assert writer.returncode == 0
    else:
        subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def row(
    work: str, ours: list[str], name: str, baseline: list[str], target: str, *, repeats: int = 3
) -> None:
    piped = "pipe" in work
    runs = [(seconds(ours, piped=piped), seconds(baseline, piped=piped)) for _ in range(repeats)]
    print(work, min(run[0] for run in runs), name, min(run[1] for run in runs), target, sep="\t")


def logs(hanoi: str) -> None:
    """Trials of 25 random moves, legal or not. `batch` finds the distance of each row's puzzle."""
    rng = random.Random(0)
    lines = (
        f"{trial // 20},{trial % 20},{3 + trial % 4},{','.join(rng.sample('ABC', 2))},{ms}\n"
        for trial in range(40_000)
        for ms in rng.sample(range(300, 5000), 25)
    )
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log.csv")
        log.write_text("subject,trial,disks,from,to,ms\n" + "".join(lines))
        replay = [hanoi, "replay", str(log), "--by", "subject,trial"]
        batch = [hanoi, "batch", str(log), "--column", "start=", "--column", "goal="]
        row("`replay --by`, a million rows", replay, "`batch`", batch, "<=2")


def main(hanoi: str, printf: str) -> None:
    # 16 adjacent disks make about as many moves as 25 classic ones.
    for rules, disks, moves in (("classic", "25", 2**25 - 1), ("adjacent", "16", 3**16 - 1)):
        solve = [hanoi, "solve", "--rules", rules, "--format", "arrow"]
        small = subprocess.check_output([*solve, "9"])
        assert small == subprocess.check_output([printf, rules, "9"]), "the baseline differs"
        work, ours = f"`solve {disks} --format arrow`, {rules},", [*solve, disks]
        row(f"{work} to /dev/null", ours, "C with `printf`", [printf, rules, disks], ">=30")
        zeros = ["head", "-c", str(moves * LINE_BYTES), "/dev/zero"]
        row(f"{work} into a pipe", ours, "`head -c`", zeros, "<=1.25")
    row("Start-up: `hanoi solve 3`", [hanoi, "solve", "3"], "`true`", ["true"], "-", repeats=200)
    logs(hanoi)


if __name__ == "__main__":
    main(*sys.argv[1:])
