"""`Solution.write`, to every kind of file."""

import codecs
import errno
import io
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor

import pytest

import hanoi

SOLUTION = hanoi.solve(13)
OPTIONS = {"names": ["左", "中", "右"], "total": True}
TEXT = "".join(f"Move disk {d} from {'左中右'[a]} to {'左中右'[b]}\n" for d, a, b in SOLUTION)
TEXT += "Total: 8191 moves\n"


@pytest.mark.parametrize("kind", [str, os.fsencode, lambda path: path])
def test_a_path(kind, tmp_path):
    path = tmp_path / "moves.txt"
    path.write_text("earlier")
    path.chmod(0o640)
    mode = path.stat().st_mode
    SOLUTION.write(kind(path), **OPTIONS)
    assert path.read_text(encoding="utf-8") == TEXT
    assert (path.stat().st_mode, list(tmp_path.iterdir())) == (mode, [path])


def test_other_hard_links_keep_the_earlier_text(tmp_path):
    (path := tmp_path / ("x" * 250)).write_text("earlier")
    (twin := tmp_path / "twin").hardlink_to(path)
    SOLUTION.write(path, **OPTIONS)
    assert (path.read_text(encoding="utf-8"), twin.read_text()) == (TEXT, "earlier")


def test_a_path_keeps_its_extended_attributes(tmp_path):
    (path := tmp_path / "moves.txt").write_text("earlier")
    try:
        os.setxattr(path, "user.origin", b"class")
    except (AttributeError, OSError):
        assert not os.environ.get("CI"), "CI must run this test"
        pytest.skip("extended attributes cannot be set here")
    SOLUTION.write(path, **OPTIONS)
    assert (path.read_text(encoding="utf-8"), os.getxattr(path, "user.origin")) == (TEXT, b"class")


@pytest.mark.skipif(not os.path.isdir("/dev/fd"), reason="needs /dev/fd")
def test_the_path_of_a_descriptor_is_written_where_that_stands(tmp_path):
    with open(path := tmp_path / "log", "wb", buffering=0) as log:
        log.write(b"before\n")
        SOLUTION.write(f"/dev/fd/{log.fileno()}", **OPTIONS)
        log.write(b"after\n")
    assert path.read_text(encoding="utf-8") == f"before\n{TEXT}after\n"


@pytest.mark.parametrize(
    ("encoding", "opener"),
    [
        ("gbk", lambda path: open(path, "w", encoding="gbk")),  # noqa: SIM115
        ("utf-8", lambda path: open(path, "wb")),  # noqa: SIM115
        ("utf-8", lambda path: open(path, "wb", buffering=0)),  # noqa: SIM115
        ("utf-16", lambda path: codecs.getwriter("utf-16")(open(path, "wb"))),  # noqa: SIM115
    ],
)
def test_an_open_file(encoding, opener, tmp_path):
    with opener(tmp_path / "moves.txt") as file:
        SOLUTION.write(file, **OPTIONS)
        assert not file.closed
    assert (tmp_path / "moves.txt").read_text(encoding=encoding) == TEXT


def test_files_in_memory_and_wrapped_files():
    with tempfile.NamedTemporaryFile() as binary, tempfile.SpooledTemporaryFile(mode="w+") as text:
        for file in (io.StringIO(), io.BytesIO(), binary, text):
            SOLUTION.write(file, **OPTIONS)
            file.seek(0)
            assert file.read() in (TEXT, TEXT.encode())


def test_short_writes():
    class Narrow(io.RawIOBase):
        taken = b""

        def write(self, data):
            self.taken += data[:1001]
            return min(len(data), 1001)

    SOLUTION.write(file := Narrow(), **OPTIONS)
    assert file.taken == TEXT.encode()


@pytest.mark.skipif(not hasattr(os, "set_blocking"), reason="needs set_blocking")
def test_a_full_nonblocking_file_is_an_error():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with open(reader, "rb"), open(writer, "wb", 0) as file, pytest.raises(BlockingIOError):
        hanoi.solve(20).write(file)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs mkfifo")
def test_a_named_pipe_stays_one(tmp_path):
    os.mkfifo(path := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        read = pool.submit(path.read_bytes)
        SOLUTION.write(path, **OPTIONS)
    assert read.result() == TEXT.encode() and path.is_fifo()


def test_a_failed_write_leaves_the_earlier_file(tmp_path):
    pytest.importorskip("resource")
    (path := tmp_path / "moves.txt").write_text("earlier")
    code = """if True:
        import hanoi, resource, sys
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
        try:
            hanoi.solve(20).write(sys.argv[1])
        except OSError as error:
            print(error.errno, error.filename)
    """
    printed = subprocess.check_output([sys.executable, "-c", code, path], text=True)
    assert printed == f"{errno.EFBIG} {path}\n"
    assert (path.read_text(), list(tmp_path.iterdir())) == ("earlier", [path])


@pytest.mark.parametrize(
    ("error", "options"),
    [
        (hanoi.InvalidArgumentError, {"format": "yaml"}),
        (hanoi.InvalidArgumentError, {"names": "a,b,c,d"}),
        (hanoi.InvalidArgumentError, {"names": ["a", "b", "a"]}),
        (TypeError, {"names": [1, 2, 3]}),
    ],
)
def test_a_bad_option_leaves_the_earlier_file(error, options, tmp_path):
    (path := tmp_path / "moves.txt").write_text("earlier")
    with pytest.raises(error):
        SOLUTION.write(path, **options)
    assert path.read_text() == "earlier"


def test_bad_files(tmp_path):
    with pytest.raises(FileNotFoundError, match="nowhere"):
        SOLUTION.write(tmp_path / "nowhere/moves.txt")
    with pytest.raises(IsADirectoryError):
        SOLUTION.write(tmp_path)
    with pytest.raises(TypeError, match="a path or an open file"):
        SOLUTION.write(1)
    for path in ("", "a\0b"):
        with pytest.raises((OSError, ValueError)):
            SOLUTION.write(path)
    for file in (io.StringIO(), io.BytesIO()):
        with pytest.raises(hanoi.LimitExceededError, match="on disk"):
            hanoi.solve(28).write(file)


@pytest.mark.parametrize("name", ["text", "arrow", "words", "compact", "pairs", "csv", "json"])
def test_each_format_is_the_commands_and_reads_back(name):
    hanoi.solve(4).write(file := io.StringIO(), format=name, total=True)
    command = [sys.executable, "-m", "hanoi", "solve", "4", "--format", name, "--total"]
    assert file.getvalue() == subprocess.check_output(command, encoding="utf-8")
    assert hanoi.Puzzle(4).check(file.getvalue(), format=name).optimal
