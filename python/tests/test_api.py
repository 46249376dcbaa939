"""Whatever is public is promised for good, so it changes only together with api.txt.

`mypy.stubtest` holds the stubs to the native module, and this holds them to the listing. After a
change that is meant, run `UPDATE_API=1 pytest python/tests/test_api.py` and review the difference.
"""

import ast
import inspect
import os
from importlib import metadata
from pathlib import Path

import hanoi

LISTING = Path(__file__).with_name("api.txt")
PACKAGE = Path(hanoi.__file__).parent


def is_public(name):
    return not name.startswith("_") or name.endswith("_")


def declaration(node):
    """A class or a function as a stub would have it."""
    lines = [f"@{ast.unparse(decorator)}" for decorator in node.decorator_list]
    if isinstance(node, ast.FunctionDef):
        return [*lines, f"def {node.name}({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"]
    lines.append(f"class {node.name}({', '.join(map(ast.unparse, node.bases))})")
    for member in node.body:
        if isinstance(member, ast.FunctionDef) and is_public(member.name):
            lines += [f"    {line}" for line in declaration(member)]
        elif isinstance(member, ast.AnnAssign) and is_public(member.target.id):
            lines.append(f"    {ast.unparse(member)}")
    return lines


def listing():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.glob("*.py*")]
    declared = {}
    for node in (node for tree in trees for node in ast.walk(tree)):
        is_function = isinstance(node, ast.FunctionDef) and node.col_offset == 0
        if is_function or isinstance(node, ast.ClassDef):
            declared[node.name] = declaration(node)
        elif isinstance(node, ast.AnnAssign) and node.col_offset == 0:
            declared[node.target.id] = [ast.unparse(node)]
    sections = [["# the types of arguments"]]
    sections += [
        lines
        for _, lines in sorted(declared.items())
        if "TypeAlias" in lines[0] or "@type_check_only" in lines
    ]
    for module in (hanoi, hanoi.textbook):
        sections.append([f"# {module.__name__}"])
        for name in sorted(module.__all__):
            is_module = inspect.ismodule(getattr(module, name))
            sections.append([f"module {name}"] if is_module else declared[name])
    return "\n\n".join("\n".join(lines) for lines in sections) + "\n"


def test_the_public_api_is_the_reviewed_one():
    if os.environ.get("UPDATE_API"):
        LISTING.write_text(listing(), encoding="utf-8")
    assert listing().splitlines() == LISTING.read_text(encoding="utf-8").splitlines()


def test_nothing_else_looks_public():
    assert {name for name in vars(hanoi) if not name.startswith("_")} == set(hanoi.__all__)


def test_everything_public_has_a_docstring():
    for module in (hanoi, hanoi.textbook):
        for value in (getattr(module, name) for name in module.__all__):
            assert value.__doc__, value
            for name, member in vars(value).items() if inspect.isclass(value) else ():
                assert name.startswith("_") or member.__doc__, (value, name)


def test_the_distribution():
    assert metadata.version("hanoi-py") == hanoi.__version__
    assert all("extra ==" in requirement for requirement in metadata.requires("hanoi-py"))
    assert (PACKAGE / "py.typed").is_file()
