"""Runs the ```pycon and ```console blocks of the manual, each page in its own empty folder."""

import doctest
import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

import hanoi

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
FENCE = re.compile(r"^( *)(`{3,})(\w*)[^\n`]*\n(.*?)^\1\2`* *$", re.MULTILINE | re.DOTALL)
MARK = "\x1e"


def blocks(text):
    """The language, line and text of each block that is to be run."""
    for found in FENCE.finditer(text):
        indent, _, language, body = found.groups()
        if language in ("pycon", "console"):
            body = "".join(line.removeprefix(indent) for line in body.splitlines(keepends=True))
            yield language, text.count("\n", 0, found.start()) + 1, body


def commands(block):
    """Each `$ command` with its output. A command goes on after a backslash, or at `> `."""
    before, *entries = re.split(r"^\$ ", block, flags=re.MULTILINE)
    assert not before.strip(), "a console block must begin with `$ `"
    for entry in entries:
        command, *lines = entry.splitlines()
        while lines and (command.endswith("\\") or ("<<" in command and lines[0][:1] == ">")):
            command += "\n" + re.sub(r"^> ?", "", lines.pop(0))
        yield command, "\n".join(lines)


def matches(shown, printed):
    """Whether the output is as shown, where `...` alone on a line stands for any lines."""
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else re.escape(line.rstrip()) + r"\n"
        for line in shown.rstrip().splitlines()
    )
    return re.fullmatch(pattern, "".join(f"{x.rstrip()}\n" for x in printed.rstrip().splitlines()))


def console_failures(block):
    entries = list(commands(block))
    # One shell runs the whole block, and `$?` survives the marks that part the outputs.
    script = f"mark() {{ local status=$?; printf '{MARK}'; return $status; }}\n"
    script += "".join(f"{command}\nmark\n" for command, _ in entries)
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    printed = subprocess.run(
        ["bash", "-c", script],
        env=os.environ | {"PATH": path, "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    ).stdout
    *outputs, rest = printed.split(MARK)
    if len(outputs) != len(entries):
        return [f"the shell stopped early: {rest}"]
    return [
        f"$ {command}\nExpected:\n{shown}\nGot:\n{output}"
        for (command, shown), output in zip(entries, outputs, strict=True)
        if not matches(shown, output)
    ]


def page_failures(text, name):
    failures, names = [], {}
    runner = doctest.DocTestRunner(verbose=False, optionflags=doctest.ELLIPSIS)
    for language, line, block in blocks(text):
        if language == "console":
            failures += [f"{name}, line {line}: {failure}" for failure in console_failures(block)]
            continue
        test = doctest.DocTestParser().get_doctest(block, names, name, name, line)
        assert test.examples, f"{name}, line {line}: a pycon block needs a `>>> ` prompt"
        runner.run(test, out=failures.append, clear_globs=False)
        names = test.globs
    return failures


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_page(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failures = page_failures(page.read_text(encoding="utf-8"), page.name)
    if failures:
        pytest.fail("\n".join(failures), pytrace=False)


@pytest.mark.parametrize("module", [hanoi, hanoi.textbook])
def test_docstring(module):
    result = doctest.testmod(module, verbose=False)
    assert result.attempted and not result.failed


@pytest.mark.parametrize(
    ("block", "failures"),
    [
        ("console\n$ hanoi count 3\n7", 0),
        ("console\n$ hanoi count 3\n8", 1),
        ("console\n$ hanoi count 3", 1),
        ("console\n$ seq 5\n1\n...\n5", 0),
        ("console\n$ seq 5\n1\n...\n4", 1),
        ("console\n$ false\n$ echo $?\n1", 0),
        ("console\n$ cat <<END\n> text\n> END\ntext", 0),
        ("console\n$ exit", 1),
        ("pycon\n>>> 1 + 1\n2", 0),
        ("pycon\n>>> 1 + 1\n3", 1),
    ],
)
def test_a_wrong_page_is_noticed(block, failures):
    assert len(page_failures(f"Text.\n\n```{block}\n```\n", "sample")) == failures


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", FENCE.sub("", page.read_text(encoding="utf-8")))
    targets = re.findall(r"\]\(([^)#:]+)[)#]", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
