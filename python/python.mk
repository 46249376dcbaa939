# The Python package. The top-level Makefile includes this, so paths start at the repository's root.

VENV := .venv
PYTHON := $(VENV)/bin/python

PYTHON_NATIVE := python/hanoi/_hanoi.abi3.so
PYTHON_NATIVE_SOURCES := Cargo.toml Cargo.lock $(wildcard crates/*/Cargo.toml) \
	bindings/hanoi-py/Cargo.toml $(shell find crates/*/src bindings/hanoi-py/src -type f)
PYTHON_TYPED := python/hanoi $(wildcard bench/*.py examples/*.py)
MATURIN := PIP_QUIET=1 VIRTUAL_ENV="$(abspath $(VENV))" $(VENV)/bin/maturin

WHEEL_TARGETS := x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu \
	aarch64-apple-darwin x86_64-apple-darwin \
	$(if $(shell command -v x86_64-w64-mingw32-gcc),x86_64-pc-windows-gnu)
WHEEL_DIR := dist

.PHONY: venv venv-bench venv-examples wheels test-python lint-python bench-python

# The package is installed in place: Python edits apply at once, and Rust edits after `make venv`.
venv: $(VENV)/has-dev $(PYTHON_NATIVE)

# `venv` and a dependency group of pyproject.toml that is too heavy for `make test`.
venv-bench: venv $(VENV)/has-bench
venv-examples: venv $(VENV)/has-examples

# Whatever builds or installs prints to stderr, since the benchmark's stdout is its table.
$(VENV)/has-pip:
	@python3 -m venv $(VENV) >&2
	@$(PYTHON) -m pip install --quiet 'pip>=25.1' >&2
	@touch $@

$(VENV)/has-%: pyproject.toml $(VENV)/has-pip
	@$(PYTHON) -m pip install --quiet --no-compile --group $* >&2
	@touch $@

$(PYTHON_NATIVE): $(PYTHON_NATIVE_SOURCES) $(VENV)/has-dev
	@$(MATURIN) develop --release --quiet >&2
	@touch $@

# Wheels for Python 3.11 and later. Zig links them, for macOS and against an old glibc, and
# maturin finds it through the first Python on PATH. MinGW links the one for Windows, since with
# Zig maturin asks for the wrong symbol in a module whose name has a dot.
wheels: $(VENV)/has-wheels
	for target in $(WHEEL_TARGETS); do \
		case $$target in *windows*) zig= ;; *) zig='--zig --compatibility manylinux2014' ;; esac; \
		PATH="$(abspath $(VENV))/bin:$$PATH" bash .ci/with-targets $$target \
			maturin build --release --locked $$zig --target $$target --out '$(WHEEL_DIR)' || exit; \
	done

test-python: venv
	$(PYTHON) -m pytest
	$(PYTHON) -m mypy.stubtest hanoi --mypy-config-file pyproject.toml

lint-python: $(VENV)/has-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy --strict $(PYTHON_TYPED)

bench-python: venv
	@$(PYTHON) bench/python.py
	@$(PYTHON) bench/play.py
