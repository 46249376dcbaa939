"""Life in a process: Ctrl-C, threads, forks, imports and the command."""

import importlib.util
import os
import shutil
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

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals or fork")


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


@posix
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


@posix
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


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory, from resource")
@pytest.mark.parametrize(
    ("hold", "error"),
    [
        ("list(s)", "MemoryError"),
        ("tuple(s)", "MemoryError"),
        # From 3.14, tuple() asks for no length, and grows until memory ends.
        ("tuple(iter(s))", "LimitExceededError" if sys.version_info < (3, 14) else "MemoryError"),
    ],
)
def test_what_is_too_long_for_the_machine_is_an_error(hold, error):
    code = f"""
        import hanoi, resource
        s = hanoi.solve(40)
        cap = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize() + (1 << 28)
        resource.setrlimit(resource.RLIMIT_AS, (cap, cap))
        try:
            {hold}
        except Exception as error:
            print(type(error).__name__)
    """
    assert run(code) == f"{error}\n"


@posix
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


@pytest.mark.parametrize(
    "items", ["iter(s)", "reversed(s)", "iter(hanoi.solve(600, pegs=6))", "calls(s.puzzle)"]
)
def test_threads_that_share_an_iterator_get_each_item_once(items):
    # In a new process, so that each item is made for the first time while the threads race.
    code = f"""
        import hanoi, sys, threading
        from collections import Counter
        from concurrent.futures import ThreadPoolExecutor
        from hanoi.textbook import calls
        sys.setswitchinterval(1e-5)
        s, together = hanoi.solve(17), threading.Barrier(4)
        shared = {items}
        def take(_):
            together.wait()
            return Counter(item for item in shared)
        with ThreadPoolExecutor(4) as pool:
            print(sum(pool.map(take, range(4)), Counter()) == Counter({items}))
    """
    assert run(code) == "True\n"


def test_threads_that_share_an_iterator_lose_nothing_when_it_pauses():
    moves = iter(hanoi.solve(23))
    with ThreadPoolExecutor(3) as pool:
        assert sum(pool.map(lambda _: sum(map(len, moves)), range(3))) == 3 * (2**23 - 1)


@pytest.mark.skipif(not sysconfig.get_config_var("Py_GIL_DISABLED"), reason="there is a GIL")
def test_import_leaves_the_gil_off():
    assert run("import hanoi, sys; print(sys._is_gil_enabled())") == "False\n"


@pytest.mark.skipif(not importlib.util.find_spec("_testcapi"), reason="needs CPython's _testcapi")
def test_a_sub_interpreter_is_refused_and_does_no_harm():
    code = """
        import _testcapi, pickle
        _testcapi.run_in_subinterp('''if True:
            try:
                import hanoi
                hanoi.Puzzle(2).check(list(hanoi.solve(2)))
            except ImportError as error:
                print(error, flush=True)
        ''')
        import hanoi
        made = hanoi.solve(2)[0], hanoi.Puzzle(2).check("A->B")
        print(isinstance(made[0], hanoi.Move), pickle.loads(pickle.dumps(made)) == made)
    """
    refusal, main = run(code).splitlines()
    assert ("interpreter" in refusal, main) == (True, "True True")


@posix
def test_a_fork_after_a_search_can_search():
    code = """
        import hanoi, multiprocessing
        puzzle = hanoi.Puzzle(start="14,9,3/13,10,6,2/12,7,5/11,8,4,1", goal="A")
        here = puzzle.distance()
        with multiprocessing.get_context("fork").Pool(1) as pool:
            print(pool.apply(hanoi.Puzzle.solve, (puzzle,)).length - here)
    """
    assert run(code) == "0\n"


def test_import_is_light(tmp_path):
    shutil.copytree(hanoi.__path__[0], tmp_path / "hanoi")
    code = f"""
        import sys
        sys.path.insert(0, {str(tmp_path)!r})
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
    assert printed.splitlines() == [b"[]", b"arrays need numpy: run `pip install numpy`"]


@pytest.mark.parametrize("command", [[COMMAND], [sys.executable, "-m", "hanoi"]])
@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["count", "3"], 0, "7\n"),
        (["--version"], 0, f"hanoi {hanoi.__version__}\n"),
        (["count", "2", "--rules", "AB,BC"], 1, ""),
        (["count", "abc"], 2, ""),
        pytest.param(["count", b"\xff"], 2, "", marks=posix),
        (["count", "4097"], 3, ""),
    ],
)
def test_the_command(command, arguments, status, output):
    done = subprocess.run(command + arguments, capture_output=True, text=True, errors="replace")
    assert (done.returncode, done.stdout, bool(done.stderr)) == (status, output, status > 0)


@posix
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
