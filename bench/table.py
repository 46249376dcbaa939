"""Turns the benchmarks' rows, on standard input, into one Markdown table.

A row has five fields with tabs between: the work, its seconds, the baseline, its seconds, and the
target. `<=2` is at most twice the baseline's time, `>=30` is 30 times faster, and `-` is none.
"""

import sys


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("µs", 1e-6)):
        if seconds >= size * 0.9995:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds / 1e-9:.3g} ns"


def cells(work: str, ours: str, baseline: str, theirs: str, target: str) -> list[str]:
    if baseline == "-":
        return [work, duration(float(ours)), "", "", ""]
    share = float(ours) / float(theirs)
    faster = target.startswith(">=") or (target == "-" and share < 1)
    ratio, words = (1 / share, "faster") if faster else (share, "its time")
    verdict = ""
    if target != "-":
        bound = float(target[2:])
        met = ratio >= bound if faster else ratio <= bound
        verdict = f"{'at least' if faster else 'at most'} {bound:g}x: {'met' if met else 'MISSED'}"
    shown = f"{ratio:.2f}" if ratio < 10 else f"{ratio:.0f}"
    against = f"{baseline}: {duration(float(theirs))}"
    return [work, duration(float(ours)), against, f"{shown}x {words}", verdict]


def main() -> None:
    print("| Work | Time | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for line in sys.stdin:
        print("|", " | ".join(cells(*line.rstrip("\n").split("\t"))), "|")


if __name__ == "__main__":
    main()
