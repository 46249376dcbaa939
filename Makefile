# `make test` and `make bench` set up what they need. They take Rust, Python 3.11 or later, and C
# and C++ compilers. `make install PREFIX=...` installs the C library, and `make wheels`
# builds the Python package for other machines.

CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)

.PHONY: all test test-rust lint lint-rust api bench bench-engine bench-text bench-search \
	bench-graph bench-check bench-generate

all: lib-if-possible
	$(CARGO) build --release -p hanoi-cli

include bindings/hanoi-ffi/c.mk
include python/python.mk

test: test-rust test-c test-python

# The two bindings are tested from their own languages.
test-rust:
	$(CARGO) test -q --workspace --exclude hanoi-py --exclude hanoi-ffi --all-features

lint: lint-rust lint-python
	! git --no-pager grep -nIE '^(<{7}|>{7}|\|{7})( |$$)|^={7}$$'

lint-rust:
	$(CARGO) fmt --all --check
	$(CARGO) fmt --manifest-path fuzz/Cargo.toml --check
	$(CARGO) clippy -q --workspace --all-targets --all-features -- -D warnings
	$(CARGO) clippy -q -p hanoi-core -- -D warnings
	$(CARGO) clippy -q --manifest-path fuzz/Cargo.toml --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc -q --workspace --no-deps --all-features

# Rewrites the listings of the Rust API and of the command's help. Review the difference.
api:
	HANOI_WRITE_API=1 $(CARGO) test -q -p hanoi-tests --test api

# Each part prints its rows; `make bench BENCHES=bench-search` runs one alone.
BENCHES := bench-engine bench-c bench-text bench-python bench-check bench-search bench-graph bench-generate

bench:
	@mkdir -p $(TARGET)
	@$(MAKE) -s -j1 $(BENCHES) >$(TARGET)/bench.tsv
	@python3 bench/table.py <$(TARGET)/bench.tsv

bench-engine bench-search bench-graph bench-generate:
	@$(CARGO) bench -q -p hanoi-core --bench $(@:bench-%=%)

bench-text:
	@$(CARGO) build -q --release -p hanoi-cli
	@$(CC) -std=c11 -O2 -Wall -Wextra -o $(TARGET)/bench-printf bench/printf.c
	@python3 bench/command.py $(TARGET)/release/hanoi $(TARGET)/bench-printf

bench-check: venv-bench
	@$(PYTHON) bench/check.py
