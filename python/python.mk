# The Python package. The top-level Makefile includes this, so paths start at the repository's root.

VENV := .venv
PYTHON := $(VENV)/bin/python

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
venv: $(VENV)/built-release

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

$(VENV)/built-release: $(PYTHON_NATIVE_SOURCES) $(VENV)/has-dev
	@rm -f $(VENV)/built-*
	@$(MATURIN) develop --release --quiet >&2
	@touch $@

# For `make test`, the module that the Rust tests' build has left. Maturin would compile the core
# once more, so it writes only the metadata, for a wheel that points at python/.
$(VENV)/built-debug: $(PYTHON_NATIVE_SOURCES) $(VENV)/has-dev
	@rm -rf $(VENV)/built-* $(VENV)/wheel && mkdir $(VENV)/wheel
	@install $(wildcard $(addprefix $(TARGET)/debug/lib_hanoi.,so dylib)) python/hanoi/_hanoi.abi3.so
	@$(MATURIN) pep517 write-dist-info --metadata-directory $(VENV)/wheel >/dev/null
	@cd $(VENV)/wheel && name=$$(basename *.dist-info .dist-info) && touch $$name.dist-info/RECORD && \
		echo '$(CURDIR)/python' >hanoi_py.pth && python3 -m zipfile -c $$name-py3-none-any.whl *
	@$(PYTHON) -m pip install --quiet --force-reinstall $(VENV)/wheel/*.whl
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

test-python: $(VENV)/built-$(if $(HANOI_TEST_BUILD),debug,release)
	$(PYTHON) -m pytest
	$(PYTHON) -m mypy.stubtest hanoi --mypy-config-file pyproject.toml

lint-python: $(VENV)/has-dev
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy --strict $(PYTHON_TYPED)

bench-python: venv
	@$(PYTHON) bench/python.py
	@$(PYTHON) bench/play.py
