"""What `Puzzle.check` finds."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, NoReturn, Self

    from hanoi._hanoi import State


class _Record:
    """An immutable value. It is no dataclass, since importing `dataclasses` is slow."""

    __slots__ = ("_values",)

    def __init__(self, values: tuple[object, ...], /) -> None:
        self._values = values

    def __eq__(self, other: object) -> bool:
        return self._values == other._values if isinstance(other, type(self)) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._values)

    def __reduce__(self) -> tuple[type[Self], tuple[object]]:
        return type(self), (self._values,)

    def _fields(self) -> dict[str, Any]:
        """The values by name, which are in the order in which their properties are defined."""
        names = [name for name, kind in vars(type(self)).items() if isinstance(kind, property)]
        return dict(zip(names, self._values, strict=True))


class Fault(_Record):
    """The earliest thing wrong with an answer. It comes from `Report.fault`."""

    __module__ = "hanoi"
    __slots__ = ()
    _values: tuple[int, int | None, str, str]

    @property
    def index(self) -> int:
        """The move's index, which is the number of valid moves before it."""
        return self._values[0]

    @property
    def line(self) -> int | None:
        """Its line in the text, counted from 1, or None."""
        return self._values[1]

    @property
    def reason(self) -> str:
        """The kind of fault, such as 'larger_on_smaller' or 'bad_move'."""
        return self._values[2]

    @property
    def message(self) -> str:
        """What is wrong, for people to read. The wording may change."""
        return self._values[3]

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        place = f"index {self.index}" if self.line is None else f"line {self.line}"
        return f"<Fault {self.reason} at {place}: {self.message}>"


class Note(_Record):
    """Something that an answer claims wrongly. It comes from `Report.notes`."""

    __module__ = "hanoi"
    __slots__ = ()
    _values: tuple[str, int, str]

    @property
    def kind(self) -> str:
        """'wrong_total' or 'wrong_state'."""
        return self._values[0]

    @property
    def line(self) -> int:
        """Its line in the text, counted from 1."""
        return self._values[1]

    @property
    def message(self) -> str:
        """What is claimed and what is true, for people to read. The wording may change."""
        return self._values[2]

    def __str__(self) -> str:
        return self.message

    def __repr__(self) -> str:
        return f"<Note {self.kind} at line {self.line}: {self.message}>"


class Report(_Record):
    """The result of replaying an answer as far as its earliest fault. It comes from `check`.

    The verdict never depends on a search. A field that needs one past `max_memory` is None.
    A report has no truth value: ask for `solved` or `optimal`.
    """

    __module__ = "hanoi"
    __slots__ = ()
    _values: tuple[
        Literal["solved", "incomplete", "illegal", "unreadable"],
        bool,
        bool | None,
        int,
        State,
        Fault | None,
        int | None,
        int | None,
        bool | None,
        int | None,
        int | None,
        float | None,
        tuple[int, int] | None,
        int | None,
        float,
        tuple[Note, ...],
    ]

    @property
    def verdict(self) -> Literal["solved", "incomplete", "illegal", "unreadable"]:
        """'solved', 'incomplete', 'illegal' or 'unreadable'."""
        return self._values[0]

    @property
    def solved(self) -> bool:
        """Whether every move is legal, and they end at the goal."""
        return self._values[1]

    @property
    def optimal(self) -> bool | None:
        """Whether it is solved with no excess."""
        return self._values[2]

    @property
    def valid_moves(self) -> int:
        """How many moves were replayed."""
        return self._values[3]

    @property
    def state(self) -> State:
        """Where the valid moves led."""
        return self._values[4]

    @property
    def fault(self) -> Fault | None:
        """What ended the replay early, or None."""
        return self._values[5]

    @property
    def distance(self) -> int | None:
        """The fewest moves from the start to the goal."""
        return self._values[6]

    @property
    def distance_left(self) -> int | None:
        """The fewest moves from `state` to the goal."""
        return self._values[7]

    @property
    def reachable(self) -> bool | None:
        """Whether the goal can be reached from `state`."""
        return self._values[8]

    @property
    def first_wasted(self) -> int | None:
        """The index of the first valid move that did not bring the goal one closer, or None."""
        return self._values[9]

    @property
    def excess(self) -> int | None:
        """valid_moves + distance_left - distance."""
        return self._values[10]

    @property
    def score(self) -> float | None:
        """From 0 to 1: above 0.5 if solved, and 1 only for a shortest solution."""
        return self._values[11]

    @property
    def lines(self) -> tuple[int, int] | None:
        """For text: the first and the last line read as moves, counted from 1."""
        return self._values[12]

    @property
    def peg_base(self) -> int | None:
        """For text that numbers its pegs: the first number."""
        return self._values[13]

    @property
    def reward(self) -> float:
        """The score wherever that is known, and a number from 0 to 1 everywhere: see `reward`."""
        return self._values[14]

    @property
    def notes(self) -> list[Note]:
        """The first wrong total and the first wrong printed state. They change no score."""
        return list(self._values[15])

    def to_dict(self) -> dict[str, Any]:
        """The report as `hanoi check --format json` gives it. A count above 2**53 is a str."""
        fields = self._fields()
        for name in ("distance", "distance_left", "excess"):
            if (fields[name] or 0) > 2**53:
                fields[name] = str(fields[name])
        return fields | {
            "state": [list(stack) for stack in self.state.stacks],
            "fault": self.fault and self.fault._fields(),
            "lines": self.lines and list(self.lines),
            "notes": [note._fields() for note in self.notes],
        }

    def __bool__(self) -> NoReturn:
        raise TypeError("a Report has no truth value: use report.solved or report.optimal")

    def __repr__(self) -> str:
        reason = "" if self.fault is None else f" ({self.fault.reason})"
        moves = f"{self.valid_moves} valid move{'' if self.valid_moves == 1 else 's'}"
        mark = f"{'reward' if self.score is None else 'score'} {round(self.reward, 6)}"
        return f"<Report {self.verdict}{reason}: {moves}, {mark}>"
