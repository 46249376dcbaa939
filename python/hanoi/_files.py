"""Puts the text of a solution into a file, for `Solution.write`."""

import errno
import io
import os
import stat
from collections.abc import Iterable
from typing import Any

from hanoi._hanoi import Chunks


def write(file: Any, chunks: Chunks) -> None:
    """Write UTF-8 chunks to a path, a text file or a binary file."""
    if isinstance(file, str | bytes | os.PathLike):
        _write_path(os.fsdecode(file), chunks)
        return
    if not hasattr(file, "write"):
        raise TypeError(f"file must be a path or an open file, not {type(file).__name__}")
    if isinstance(file, io.StringIO | io.BytesIO):
        chunks.check_fits_memory()
    if _takes_text(file):
        for chunk in chunks:
            file.write(chunk.decode())
    else:
        _write_bytes(file, chunks)


def _write_path(path: str, chunks: Chunks) -> None:
    if os.path.exists(path) and stat.S_ISFIFO(os.stat(path).st_mode):
        # Opening a pipe waits for its reader, and only Python's `open` hears Ctrl-C meanwhile.
        with open(path, "wb", buffering=0) as pipe:
            _write_bytes(pipe, chunks)
    else:
        chunks.replace_file(path)


def _takes_text(file: Any) -> bool:
    if isinstance(file, io.RawIOBase | io.BufferedIOBase):
        return False
    # Wrappers, such as those of `tempfile` and `codecs`, have no base class that tells.
    try:
        file.write("")
    except TypeError:
        return False
    return True


def _write_bytes(file: Any, chunks: Iterable[bytes]) -> None:
    for chunk in chunks:
        while chunk:
            written = file.write(chunk)
            if written is None and not isinstance(file, io.RawIOBase):
                break
            if not written:
                raise BlockingIOError(errno.EAGAIN, "the file takes no more: use a blocking one")
            chunk = chunk[written:]
