# The C library's targets. The Makefile at the root includes this file, and make runs from there.

PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
CARGO ?= cargo
OBJCOPY ?= objcopy

C_DIR := bindings/hanoi-ffi
C_TARGET := $(or $(CARGO_TARGET_DIR),target)
# `make test` sets this, to use the libraries that the Rust tests' build has left.
ifdef HANOI_TEST_BUILD
C_CARGO := true
C_BUILT := $(C_TARGET)/debug
C_BUILD := $(C_TARGET)/debug/c
else
C_CARGO := $(CARGO) build --release -p hanoi-ffi
C_BUILT := $(C_TARGET)/release
C_BUILD := $(C_TARGET)/c
endif
C_VERSION := $(shell sed -n 's/^.define HANOI_VERSION "\(.*\)"/\1/p' include/hanoi.h)
C_SONAME := libhanoi.so.0
# What Rust's standard library needs of the system.
C_SYSTEM_LIBS := -lm -lpthread -ldl
C_SOURCES := Cargo.toml Cargo.lock $(C_DIR)/c.mk $(C_DIR)/Cargo.toml crates/hanoi-core/Cargo.toml \
	$(shell find $(C_DIR)/src crates/hanoi-core/src -name '*.rs')
C_SETTINGS = BUILD='$(C_BUILD)' VERSION='$(C_VERSION)' SONAME='$(C_SONAME)' \
	SYSTEM_LIBS='$(C_SYSTEM_LIBS)'
C_PLACES = DESTDIR='$(DESTDIR)' PREFIX='$(PREFIX)' LIBDIR='$(LIBDIR)' INCLUDEDIR='$(INCLUDEDIR)'

# The libraries to install are made with options of GNU ld and objcopy that exist only for ELF.
C_BINUTILS := $(shell { $(CC) -dM -E - </dev/null | grep __ELF__ && $(OBJCOPY) --version && \
	$(CC) -Wl,--force-group-allocation,--version; } >/dev/null 2>&1 && echo yes)
C_NO_BINUTILS := the C libraries to install, which need an ELF system with GNU ld and objcopy

.PHONY: lib lib-if-possible header install uninstall test-c bench-c

ifdef C_BINUTILS
lib lib-if-possible: $(C_BUILD)/libhanoi.a $(C_BUILD)/$(C_SONAME)
else
lib:
	$(error Cannot make $(C_NO_BINUTILS). docs/c.md shows how to link with CMake, or by hand)
lib-if-possible:
	$(C_CARGO)
	@echo 'SKIPPED: $(C_NO_BINUTILS)'
endif

# These are real files, so that `sudo make install` after `make lib` has no need of Cargo.
#
# Cargo's archive holds all of Rust's standard library. This object keeps only what the header's
# functions reach, and hides every other symbol, so that it cannot clash with another Rust library.
# Without --strip-unneeded, weak references of the dropped code would stay behind as strong ones.
$(C_BUILD)/libhanoi.o: $(C_SOURCES) include/hanoi.h
	@$(C_CARGO)
	@mkdir -p $(@D)
	@$(CC) -r -nostdlib -o $@.whole -Wl,--gc-sections,--strip-debug,--force-group-allocation \
		$$(sed -n 's/^[a-z].*[ *]\(hanoi_[a-z_]*\)(.*/-Wl,-u,\1/p' include/hanoi.h) \
		$(C_BUILT)/libhanoi.a
	@$(OBJCOPY) --wildcard --keep-global-symbol='hanoi_*' --strip-unneeded \
		-R .llvmbc -R .llvmcmd $@.whole $@
	@rm $@.whole

$(C_BUILD)/libhanoi.a: $(C_BUILD)/libhanoi.o
	@rm -f $@
	@$(AR) rcs $@ $<

# Cargo's own libhanoi.so has no soname, and must have none: a program linked against it would look
# for a libhanoi.so.0 that is not there. So the one to install is linked here.
$(C_BUILD)/$(C_SONAME): $(C_BUILD)/libhanoi.o
	@$(CC) -shared -o $@ $(LDFLAGS) -Wl,-soname,$(C_SONAME) -Wl,-z,defs,-z,relro,-z,now $< \
		$(C_SYSTEM_LIBS)

header:
	HANOI_WRITE_HEADER=1 $(CARGO) test $(TESTED) --test header

install: lib
	@$(C_SETTINGS) $(C_PLACES) sh $(C_DIR)/install/install.sh install

uninstall:
	@$(C_SETTINGS) $(C_PLACES) sh $(C_DIR)/install/install.sh uninstall

test-c: lib-if-possible
	$(C_CARGO)
	@$(C_SETTINGS) BUILT='$(C_BUILT)' CC='$(CC)' CXX='$(CXX)' BINUTILS='$(C_BINUTILS)' \
		sh $(C_DIR)/tests/run.sh

bench-c: $(C_BUILD)/bench-callback
	@$<

$(C_BUILD)/bench-callback: bench/callback.c include/hanoi.h $(C_BUILD)/libhanoi.a
	@$(CC) -std=c11 -O2 -Wall -Wextra -Iinclude -o $@ $< $(C_BUILD)/libhanoi.a $(C_SYSTEM_LIBS)
