"""Proofs that Frame-Stewart's way is shortest: one against release 0.2.0, or the tallest alone.

Usage: proofs.py HANOI RELEASED_HANOI, or proofs.py HANOI large
"""

import os
import subprocess
import sys
import time

# Disks, pegs, and the GiB that the search may use.
TALLEST = [(21, 5, 4), (23, 5, 12), (21, 6, 4), (22, 7, 4)]


def prove(hanoi: str, disks: int, pegs: int, gibibytes: int = 4) -> tuple[float, int]:
    """The wall time of a proof, and its peak memory in MiB."""
    count = [hanoi, "count", str(disks), "--pegs", str(pegs)]
    known = subprocess.check_output(count, stderr=subprocess.DEVNULL)
    proof = [*count, "--prove", "--max-memory", f"{gibibytes}GiB"]
    started = time.perf_counter()
    with subprocess.Popen(proof, stdout=subprocess.PIPE) as child:
        _, _, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - started
        assert child.communicate()[0] == known, "Frame-Stewart's length was not confirmed"
    return seconds, usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)


def against(hanoi: str, released: str) -> None:
    runs = [(prove(hanoi, 20, 5), prove(released, 20, 5)) for _ in range(2)]
    ours, our_memory = min(run[0] for run in runs)
    theirs, their_memory = min(run[1] for run in runs)
    work, baseline = f"Prove 20 disks on 5 pegs, {our_memory} MiB", f"0.2.0, {their_memory} MiB"
    print(work, ours, baseline, theirs, ">=2", sep="\t")


def large(hanoi: str) -> None:
    for disks, pegs, gibibytes in TALLEST:
        seconds, memory = prove(hanoi, disks, pegs, gibibytes)
        work = f"Prove {disks} disks on {pegs} pegs, {memory} MiB"
        print(work, seconds, "-", "-", "-", sep="\t", flush=True)


if __name__ == "__main__":
    hanoi, other = sys.argv[1:]
    if other == "large":
        large(hanoi)
    else:
        against(hanoi, other)
