"""Life in a process: Ctrl-C, threads, forks, imports and the command."""

import os
import signal
import subprocess
import sys
import sysconfig
import textwrap
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import hanoi

COMMAND = str(Path(sysconfig.get_path("scripts"), "hanoi"))

# A test waits this long only if it fails.
PATIENCE = 60


def run(code, **options):
    command = [sys.executable, "-c", textwrap.dedent(code)]
    return subprocess.check_output(command, text=True, timeout=PATIENCE, **options)


ENDLESS = [
    "deque(s, 0)",
    "deque(reversed(s), 0)",
    "deque(hanoi.textbook.calls(s.puzzle), 0)",
    "hanoi.solve(4096)[: 2**4000 : 2**3972]",
    "s.write(os.devnull)",
    "s.write(open(os.devnull, 'w'))",
    "s.puzzle.check(s)",
    "s.puzzle.check(cycle([(0, 1), (1, 0)]))",
    "hard.distance()",
    "hanoi.solve(21, pegs=5, prove=True)",
    "hard.check('A->B', max_memory=4 << 30)",
    "hard.check(cycle([(0, 1), (1, 0)]), max_memory=4 << 30)",
    "hard.count_shortest()",
    "hanoi.Game(hard).hint()",
    "hanoi.Oracle(hard).layers()",
    "hanoi.Oracle(hanoi.Puzzle(22)).layers()",
    "hanoi.Oracle(hard).distances([[0] * 20, [1] * 20], disk_order='smallest-first')",
    "hanoi.Oracle(hanoi.Puzzle(4096)).hint_mask([[0] * 4096] * 500, disk_order='largest-first')",
    "hanoi.generate(4096, count=100_000, distance=2**4000)",
    "hanoi.generate(3, count=1, exclude=repeat(s.puzzle))",
]


@pytest.mark.parametrize("work", ENDLESS)
def test_long_work_lets_a_thread_run_and_ctrl_c_stop_it(work):
    # The timer is a thread, so it can send the signal only if the work releases the GIL. Work that
    # ran to its end before noticing would show in the processor time, however busy the machine is.
    code = f"""
        import hanoi, os, signal, threading, time
        from collections import deque
        from itertools import cycle, repeat
        signal.signal(signal.SIGINT, signal.default_int_handler)
        s, hard = hanoi.solve(60), hanoi.Puzzle(20, pegs=4, rules="adjacent")
        try:
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            {work}
        except KeyboardInterrupt:
            print("stopped" if time.process_time() < 2 else "ran on")
    """
    assert run(code) == "stopped\n"


def test_a_signal_handler_that_uses_a_busy_game_is_refused():
    code = """
        import hanoi, signal
        game = hanoi.Game(hanoi.Puzzle(20, pegs=4, rules="adjacent"))
        signal.signal(signal.SIGALRM, lambda *_: game.undo())
        signal.setitimer(signal.ITIMER_REAL, 0.1)
        try:
            game.distance_left()
        except RuntimeError as error:
            print(error, game.move(0, 1).disk)
    """
    assert run(code) == "this object is in use by the call that was interrupted 1\n"


def test_a_list_too_long_for_the_machine_fails_at_once():
    code = """
        import hanoi, resource
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
        try:
            list(hanoi.solve(40))
        except MemoryError:
            print("refused")
    """
    assert run(code) == "refused\n"


def test_what_is_interrupted_loses_nothing(tmp_path):
    (tmp_path / "moves.txt").write_text("earlier")
    code = """
        import hanoi, itertools, signal
        from collections import deque
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        def interrupted(work, *arguments):
            try:
                signal.setitimer(signal.ITIMER_REAL, 0.03)
                work(*arguments)
            except KeyboardInterrupt:
                return True

        s, last = hanoi.solve(60), deque(maxlen=1)
        moves = iter(s)
        assert interrupted(last.extend, zip(moves, itertools.count(1)))
        taken = last[0][1]
        assert list(itertools.islice(moves, 5000)) == s[taken : taken + 5000]
        assert interrupted(s.write, "moves.txt")
    """
    run(code, cwd=tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["earlier"]


def test_threads_share_values():
    puzzle = hanoi.Puzzle(7, pegs=4, rules="adjacent")
    solution, long = puzzle.solve(), hanoi.solve(17)

    def work(_):
        return puzzle.solve()[:], puzzle.check(solution), list(long), long.to_numpy().tobytes()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(8))) == [work(0)] * 8


def test_threads_that_share_an_iterator_get_each_move_once():
    moves = iter(hanoi.solve(23))
    with ThreadPoolExecutor(3) as pool:
        assert sum(pool.map(lambda _: sum(map(len, moves)), range(3))) == 3 * (2**23 - 1)


def test_a_fork_after_a_search_can_search():
    code = """
        import hanoi, multiprocessing
        puzzle = hanoi.Puzzle(start="14,9,3/13,10,6,2/12,7,5/11,8,4,1", goal="A")
        here = puzzle.distance()
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(hanoi.Puzzle.solve, (puzzle,)).length - here)
    """
    assert run(code) == "0\n"


def test_import_is_light():
    code = f"""
        import sys
        sys.path.insert(0, {os.path.dirname(hanoi.__path__[0])!r})
        import hanoi
        hanoi.Puzzle(3).check(list(hanoi.solve(3)))
        print(sorted({{"dataclasses", "enum", "numpy", "re", "typing"}} & set(sys.modules)))
        try:
            hanoi.solve(3).to_numpy()
        except ImportError as error:
            print(error)
    """
    # Without `site`, numpy cannot be found, and no start-up hook imports anything.
    printed = subprocess.check_output([sys.executable, "-IS", "-c", textwrap.dedent(code)])
    assert printed == b"[]\narrays need numpy: run `pip install numpy`\n"


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "hanoi"]])
@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["count", "3"], 0, "7\n"),
        (["--version"], 0, f"hanoi {hanoi.__version__}\n"),
        (["count", "2", "--rules", "AB,BC"], 1, ""),
        (["count", "abc"], 2, ""),
        (["count", b"\xff"], 2, ""),
        (["count", "4097"], 3, ""),
    ],
)
def test_the_command(command, arguments, status, output):
    done = subprocess.run(command + arguments, capture_output=True, text=True, errors="replace")
    assert (done.returncode, done.stdout, bool(done.stderr)) == (status, output, status > 0)


@pytest.mark.parametrize(("stop", "status"), [("close", 0), ("interrupt", -signal.SIGINT)])
def test_the_command_stops_quietly(stop, status):
    with subprocess.Popen(
        [COMMAND, "solve", "64"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"Move disk 1 from A to B\n"
        process.stdout.close() if stop == "close" else process.send_signal(signal.SIGINT)
        assert (process.wait(PATIENCE), process.stderr.read()) == (status, b"")
