"""Answers as other libraries hold them, templates, notes, and the report as a dict."""

import io
import json
import pickle
import subprocess
import sys
from datetime import date
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

import hanoi

PUZZLE = hanoi.Puzzle(2)
MOVES = [(1, 0, 1), (2, 0, 2), (1, 1, 2)]
TEXT = "A->B\nA->C\nB->C"


def said(role, content):
    return {"role": role, "content": content}


@pytest.mark.parametrize(
    "spell",
    [
        lambda d, a, b: {"to": b, "disk": d, "from": a, "when": date.today()},
        lambda d, a, b: {"move": 7, "from_peg": "ABC"[a], "to_peg": "ABC"[b], "disk": None},
        lambda d, a, b: MappingProxyType({"Scheibe": d, "von": a, "nach": b}),
        lambda d, a, b: hanoi.Move(d, a, b)._asdict(),
        lambda d, a, b: (float(d), np.float32(a), np.float64(b)),
    ],
)
def test_moves_as_dicts_and_floats_give_the_report_of_tuples(spell):
    for moves in (MOVES, MOVES[:2], [*MOVES, (1, 0, 1)]):
        assert PUZZLE.check(spell(*move) for move in moves) == PUZZLE.check(moves)


@pytest.mark.parametrize(
    "spell", [lambda d, a, b: f"{'ABC'[a]}->{'ABC'[b]}", lambda *move: np.array(move)]
)
def test_a_dict_may_hold_the_whole_move(spell):
    def verdict(moves):
        steps = [{"step": step, "move": spell(*move)} for step, move in enumerate(moves, 1)]
        return PUZZLE.check(steps).verdict

    assert [*map(verdict, (MOVES, MOVES[:2], MOVES[1:] * 2))] == ["solved", "incomplete", "illegal"]


@pytest.mark.parametrize("library", ["pandas", "polars"])
def test_a_data_frame(library, optional):
    library = optional(library)
    disks, sources, targets = map(list, zip(*MOVES, strict=True))
    hanoi.solve(2).write(table := io.BytesIO(), format="csv")
    table.seek(0)
    for frame in [
        library.read_csv(table),
        library.DataFrame({"To": targets, "From": [*map(float, sources)], "Disk": disks}),
        library.DataFrame({"read": disks, "role": ["user"] * 3, "from": sources, "to": targets}),
        library.DataFrame(np.array(MOVES)),
        library.DataFrame(PUZZLE.solve().to_numpy()),
    ]:
        assert PUZZLE.check(frame) == PUZZLE.check(MOVES)
        assert PUZZLE.check(frame[:2]) == PUZZLE.check(MOVES[:2])
    assert '"x", "y"' in str(PUZZLE.check(library.DataFrame({"x": sources, "y": targets})).fault)
    assert PUZZLE.check(library.DataFrame({"from": [0, 0], "to": [1, None]})).fault.index == 1


def test_a_frame_s_records_keep_their_names(optional):
    frame = optional("pandas").DataFrame(MOVES, columns=["disk", "from", "to"])
    assert PUZZLE.check(frame[["from", "to"]].to_records()) == PUZZLE.check(MOVES)


CASES = (Path(__file__).parents[2] / "tests/values.jsonl").read_text().splitlines()


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["about"])
def test_every_kind_of_value_is_read_as_in_batch(case):
    report = PUZZLE.check(case["answer"])
    assert report.valid_moves == case["valid_moves"]
    assert (report.fault and report.fault.reason) == case["fault"]
    assert PUZZLE.reward(case["answer"]) == report.reward


def test_an_object_stands_for_its_model_dump():
    class Message:
        def __iter__(self):
            raise AssertionError("a model is no list of its fields")

        def model_dump(self):
            return said("assistant", TEXT)

    assert PUZZLE.check(Message()) == PUZZLE.check([Message()]) == PUZZLE.check(TEXT)


def test_an_answer_that_holds_itself_is_refused():
    message = said("assistant", [])
    message["content"] += [message, message]
    with pytest.raises(TypeError, match="holds itself"):
        PUZZLE.check(message)


def test_the_assistant_s_last_message_is_the_text():
    parts = [{"type": "thinking", "text": "A->C"}, {"type": "text", "text": TEXT}]
    for chat, text in [
        ([said("user", "A->C"), said("assistant", TEXT), said("user", "Thanks")], TEXT),
        ([said("assistant", TEXT), said("user", "Sure?"), said("assistant", "A->C")], "A->C"),
        ([said("assistant", parts)], TEXT),
        ([said("assistant", TEXT), said("assistant", None)], ""),
    ]:
        assert PUZZLE.check(iter(chat)) == PUZZLE.check(text)
        assert PUZZLE.reward(chat) == PUZZLE.reward(text)
    fault = PUZZLE.check([said("user", TEXT)]).fault
    assert fault.reason == "no_moves" and "assistant" in fault.message


@pytest.mark.parametrize("kind", [list, tuple, iter, np.array])
@pytest.mark.parametrize("text", [TEXT, "Let me see.\n\nA->B\nA->B", "1 2\n1 3", "no idea", ""])
def test_strings_are_the_lines_of_a_text(kind, text):
    lines, report = text.split("\n"), PUZZLE.check(text)
    assert PUZZLE.check(kind(lines)) == hanoi.Game(PUZZLE).play(kind(lines)) == report
    assert PUZZLE.reward(kind(lines)) == report.reward
    assert PUZZLE.check(kind(lines), format="pairs") == PUZZLE.check(text, format="pairs")


def test_a_template():
    strict = {"template": "{target} krijgt {disk} van {source}"}
    text = "".join(f"{'ABC'[b]} krijgt {d} van {'ABC'[a]}\n" for d, a, b in MOVES)
    assert PUZZLE.reward(text, **strict) == PUZZLE.reward([said("assistant", text)], **strict) == 1
    assert hanoi.Game(PUZZLE).play(text, **strict).optimal
    assert PUZZLE.check(TEXT, **strict).fault.reason == "bad_move"
    for answer, options in [
        (text, {"template": "{disk}"}),
        (text, {"format": "csv", **strict}),
        (MOVES, strict),
    ]:
        with pytest.raises(hanoi.InvalidArgumentError):
            PUZZLE.check(answer, **options)


def test_notes():
    report = PUZZLE.check(TEXT + "\nTotal: 4 moves")
    [note] = report.notes
    assert (report.score, note.kind, note.line) == (1, "wrong_total", 4) and "4" in str(note)
    assert isinstance(note, hanoi.Note) and pickle.loads(pickle.dumps(report)) == report


@pytest.mark.parametrize(
    ("disks", "text"), [(2, TEXT), (2, "1 3\n1 3\nTotal: 9"), (53, "A->B"), (60, "no idea")]
)
def test_to_dict_is_the_command_s_json(disks, text):
    command = [sys.executable, "-m", "hanoi", "check", "-n", str(disks), "--format", "json"]
    printed = json.loads(subprocess.run(command, input=text.encode(), capture_output=True).stdout)
    del printed["file"]
    assert list(hanoi.Puzzle(disks).check(text).to_dict().items()) == list(printed.items())
