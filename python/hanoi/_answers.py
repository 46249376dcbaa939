"""Answers as other libraries hold them, made into moves or text for `Puzzle.check`."""

import json
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any


def rows(frame: Any) -> Iterator[object]:
    """The rows of a pandas or Polars frame: by name, unless the columns were given no names."""
    names = list(frame.columns)
    values = zip(*(frame[name] for name in names), strict=False)
    if all(name in (place, f"column_{place}") for place, name in enumerate(names)):
        return values
    return (dict(zip(names, row, strict=True)) for row in values)


def last_reply(first: Mapping[str, Any], rest: Iterable[Any]) -> str | None:
    """The text of the last chat message from the assistant, if there is one."""
    reply = None
    for message in chain([first], rest):
        if isinstance(message, Mapping) and str(message.get("role")).lower() == "assistant":
            reply = _text(message.get("content"))
    return reply


def _text(content: object) -> str:
    if isinstance(content, str | None):
        return content or ""
    if isinstance(content, Mapping):
        # Thoughts, pictures and calls of tools are parts of other types.
        is_text = (content.get("type") or "text") in ("text", "output_text")
        return _text(content.get("content") or content.get("text")) if is_text else ""
    if isinstance(content, Iterable) and not isinstance(content, bytes):
        return "\n".join(map(_text, content))
    raise TypeError(f"a message's content must be text or its parts, not {type(content).__name__}")


def lines(first: str, rest: Iterable[object]) -> Iterator[str]:
    """The text that has each item on a line."""
    return chain([first], (f"\n{item}" for item in rest))


def json_lines(first: object, rest: Iterable[object]) -> Iterator[str]:
    """A JSON list of items such as {"step": 1, "move": "A->C"}, an item a line."""
    before = "["
    for item in chain([first], rest):
        yield before + json.dumps(item, ensure_ascii=False, default=_plain)
        before = ",\n"
    yield "]"


def _plain(value: Any) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)
