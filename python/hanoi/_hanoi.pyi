from collections.abc import Iterable, Iterator
from os import PathLike
from typing import (
    Any,
    Literal,
    NoReturn,
    Protocol,
    Self,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)

import numpy as np
from numpy.typing import NDArray

from hanoi._moves import Move
from hanoi._report import Report
from hanoi.textbook import Event

__all__ = [
    "Blocks",
    "Chunks",
    "Puzzle",
    "Rules",
    "Solution",
    "State",
    "__version__",
    "calls",
    "generate",
    "recursive",
    "restore_puzzle",
    "restore_solution",
    "run_command",
    "solve",
    "three_stacks",
]

__version__: str

_Peg: TypeAlias = SupportsIndex | str
_Stacks: TypeAlias = Iterable[Iterable[SupportsIndex]]
_Placement: TypeAlias = _Peg | _Stacks | State
_Path: TypeAlias = str | bytes | PathLike[str] | PathLike[bytes]

@type_check_only
class _TextReader(Protocol):
    def read(self, size: int, /) -> str: ...

@type_check_only
class _TextWriter(Protocol):
    def write(self, text: str, /) -> object: ...

@type_check_only
class _BinaryWriter(Protocol):
    def write(self, data: bytes, /) -> object: ...

@final
class Rules:
    def __new__(cls, text: str, pegs: SupportsIndex | None = None) -> Self: ...
    @property
    def pegs(self) -> int: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class State:
    def __new__(cls, stacks: _Stacks) -> Self: ...
    @staticmethod
    def parse(text: str) -> State: ...
    @staticmethod
    def from_pegs(
        positions: Iterable[_Peg],
        *,
        disk_order: Literal["largest-first", "smallest-first"],
        pegs: SupportsIndex = 3,
    ) -> State: ...
    @property
    def stacks(self) -> tuple[tuple[int, ...], ...]: ...
    @property
    def disks(self) -> int: ...
    @property
    def pegs(self) -> int: ...
    def legal_moves(self, rules: Rules | str) -> list[Move]: ...
    def apply(self, move: Iterable[_Peg], rules: Rules | str) -> State: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Puzzle:
    def __new__(
        cls,
        disks: SupportsIndex | None = None,
        *,
        rules: Rules | str = "classic",
        pegs: SupportsIndex | None = None,
        start: _Placement | None = None,
        goal: _Placement | None = None,
    ) -> Self: ...
    @property
    def disks(self) -> int: ...
    @property
    def rules(self) -> Rules: ...
    @property
    def start(self) -> State: ...
    @property
    def goal(self) -> State: ...
    def distance(self, *, max_memory: SupportsIndex | None = None) -> int: ...
    def hints(
        self, state: _Placement | None = None, *, max_memory: SupportsIndex | None = None
    ) -> list[Move]: ...
    def solve(
        self, *, prove: bool = False, max_memory: SupportsIndex | None = None
    ) -> Solution: ...
    def check(
        self,
        answer: str | _TextReader | Iterable[Iterable[_Peg]] | NDArray[Any],
        *,
        peg_base: SupportsIndex | None = None,
        format: str | None = None,
        names: Iterable[str] | None = None,
        max_memory: SupportsIndex | None = None,
    ) -> Report: ...
    def _repr_svg_(self) -> str: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class Solution:
    @property
    def puzzle(self) -> Puzzle: ...
    @property
    def length(self) -> int: ...
    @property
    def proved_optimal(self) -> bool: ...
    def moves(
        self, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> Iterator[Move]: ...
    def state_after(self, k: SupportsIndex) -> State: ...
    def to_numpy(
        self, start: SupportsIndex = 0, stop: SupportsIndex | None = None
    ) -> NDArray[np.void]: ...
    def write(
        self,
        file: _Path | _TextWriter | _BinaryWriter,
        *,
        format: str = "text",
        names: Iterable[str] | None = None,
        total: bool = False,
    ) -> None: ...
    def _repr_html_(self) -> str: ...
    def __len__(self) -> int: ...
    def __bool__(self) -> bool: ...
    def __contains__(self, move: object, /) -> NoReturn: ...
    @overload
    def __getitem__(self, index: SupportsIndex, /) -> Move: ...
    @overload
    def __getitem__(self, index: slice[Any, Any, Any], /) -> list[Move]: ...
    def __iter__(self) -> Iterator[Move]: ...
    def __reversed__(self) -> Iterator[Move]: ...

def solve(
    disks: SupportsIndex | None = None,
    *,
    rules: Rules | str = "classic",
    pegs: SupportsIndex | None = None,
    start: _Placement | None = None,
    goal: _Placement | None = None,
    prove: bool = False,
    max_memory: SupportsIndex | None = None,
) -> Solution: ...
def generate(
    disks: SupportsIndex,
    *,
    count: SupportsIndex,
    rules: Rules | str = "classic",
    pegs: SupportsIndex | None = None,
    distance: SupportsIndex | tuple[SupportsIndex, SupportsIndex] | None = None,
    all_disks: bool = False,
    seed: SupportsIndex = 0,
    exclude: Iterable[Puzzle] = (),
    max_memory: SupportsIndex | None = None,
) -> list[Puzzle]: ...
def recursive(puzzle: Puzzle) -> Iterator[Move]: ...
def three_stacks(puzzle: Puzzle) -> Iterator[Move]: ...
def calls(puzzle: Puzzle) -> Iterator[Event]: ...

# The rest serves the package's own Python modules.

@final
class Blocks:
    def __iter__(self) -> Self: ...
    def __next__(self) -> Iterable[object]: ...
    def length_to_hold(self) -> int: ...

@final
class Chunks:
    def __iter__(self) -> Self: ...
    def __next__(self) -> bytes: ...
    def replace_file(self, path: str) -> None: ...
    def check_fits_memory(self) -> None: ...

def restore_puzzle(rules: Rules, start: bytes, goal: bytes) -> Puzzle: ...
def restore_solution(
    puzzle: Puzzle, proved: bool, found: list[tuple[int, int, int]] | None
) -> Solution: ...
def run_command(args: list[str]) -> int: ...
