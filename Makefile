# `make test` and `make bench` set up what they need. They take Rust, Python 3.11 or later, and C
# and C++ compilers. `make install PREFIX=...` installs the C library, `make wheels` builds the
# Python package for other machines, and `make js` builds the npm package.

CARGO ?= cargo
TARGET := $(or $(CARGO_TARGET_DIR),target)

.PHONY: all test build-tests test-rust lint lint-rust api bench bench-engine bench-text bench-search \
	bench-graph bench-check bench-generate bench-proofs bench-large

all: lib-if-possible
	$(CARGO) build --release -p hanoi-cli

include bindings/hanoi-ffi/c.mk
include bindings/hanoi-js/js.mk
include python/python.mk

# Optimising the core takes most of the time, and Cargo does it anew for each profile and each choice
# of features. So Rust, C and Python all test one debug build of it, side by side.
test:
	@$(MAKE) --no-print-directory -j2 build-tests $(VENV)/has-dev
	@$(MAKE) --no-print-directory -j3 logged-test-rust logged-test-c logged-test-python
	@$(MAKE) --no-print-directory test-js-if-possible

# Keeps a part's output together. Without MAKEFLAGS, Cargo is free to use every core.
logged-%:
	@echo 'Running $*'
	@MAKEFLAGS= HANOI_TEST_BUILD=1 $(MAKE) --no-print-directory $* >$(TARGET)/$*.log 2>&1; \
		status=$$?; cat $(TARGET)/$*.log; exit $$status

TESTED := -q --workspace --all-features
# As maturin does, so that the Python module is not linked against a libpython.
export PYO3_BUILD_EXTENSION_MODULE := 1

build-tests:
	MAKEFLAGS= $(CARGO) build $(TESTED) --lib --tests

test-rust:
	$(CARGO) test $(TESTED)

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
	HANOI_WRITE_API=1 $(CARGO) test $(TESTED) --test api

# Each part prints its rows; `make bench BENCHES=bench-search` runs one alone.
BENCHES := bench-engine bench-c bench-text bench-python bench-js bench-check bench-search bench-proofs \
	bench-graph bench-generate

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

# The command of release 0.2.0, which is built from the repository's history unless one is given.
RELEASED ?= $(TARGET)/0.2.0/target/release/hanoi

$(TARGET)/0.2.0/target/release/hanoi:
	@mkdir -p $(TARGET)/0.2.0
	@git archive 9e0890f | tar -x -C $(TARGET)/0.2.0
	@cd $(TARGET)/0.2.0 && $(CARGO) build -q --release -p hanoi-cli --target-dir target

bench-proofs: $(RELEASED)
	@$(CARGO) build -q --release -p hanoi-cli
	@python3 bench/proofs.py $(TARGET)/release/hanoi $(RELEASED)

# Not among the default BENCHES: the largest searches, each run once.
bench-large:
	@$(CARGO) build -q --release -p hanoi-cli
	@python3 bench/proofs.py $(TARGET)/release/hanoi large
	@$(CARGO) bench -q -p hanoi-core --bench search --bench graph -- large

bench-check: venv-bench
	@$(PYTHON) bench/check.py
