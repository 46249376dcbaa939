# The JavaScript package. The top-level Makefile includes this, so paths start at the repository's root.

JS := bindings/hanoi-js
JS_BUILD := $(TARGET)/js
JS_VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
JS_PACKAGE := dist/hanoi-js-$(JS_VERSION).tgz
JS_TOOLS := $(JS)/node_modules/.package-lock.json
JS_RUST_SOURCES := Cargo.toml Cargo.lock $(JS)/Cargo.toml $(JS)/bindgen/Cargo.lock \
	$(shell find crates/hanoi-core/src $(JS)/src $(JS)/bindgen/src -type f)
WASM := wasm32-unknown-unknown
WASM_CARGO := bash .ci/with-targets $(WASM) cargo

.PHONY: js test-js test-js-if-possible lint-js bench-js

js: $(JS_PACKAGE)

# Whatever builds or installs prints to stderr, since the benchmark's stdout is its table.
$(JS_TOOLS): $(JS)/package-lock.json
	@cd $(JS) && npm ci --silent >&2

# A panic's message would otherwise carry the home folder of whoever built the package.
$(JS_BUILD)/hanoi_js_bg.wasm: $(JS_RUST_SOURCES)
	@RUSTFLAGS='--remap-path-prefix=$(or $(CARGO_HOME),$(HOME)/.cargo)=cargo' \
		$(WASM_CARGO) build -q --locked -p hanoi-js --target $(WASM) --profile wasm >&2
	@$(CARGO) run -q --locked --manifest-path $(JS)/bindgen/Cargo.toml --target-dir $(TARGET)/tools/bindgen \
		-- $(TARGET)/$(WASM)/wasm/hanoi_js.wasm $(JS_BUILD) >&2

$(JS_PACKAGE): $(JS_BUILD)/hanoi_js_bg.wasm $(JS_TOOLS) $(JS)/pack.js docs/javascript.md \
		$(wildcard $(JS)/js/* $(JS)/package/*)
	@node $(JS)/pack.js $(JS_BUILD) $(JS_VERSION) dist >&2
	@echo 'Wrote $@' >&2

test-js: $(JS_PACKAGE)
	rm -rf $(JS_BUILD)/user && cp -R $(JS)/tests $(JS_BUILD)/user
	cd $(JS_BUILD)/user && npm install --silent --offline --no-save '$(abspath $(JS_PACKAGE))'
	cd $(JS_BUILD)/user && HANOI_ROOT='$(CURDIR)' HANOI_PACKAGE='$(abspath $(JS_PACKAGE))' \
		node --test --test-reporter=spec *.test.js

test-js-if-possible:
	@if [ -d "$$(rustc --print target-libdir --target $(WASM))" ] && command -v npm >/dev/null \
			&& node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; then \
		$(MAKE) --no-print-directory test-js; \
	else \
		echo 'SKIPPED: the JavaScript tests need Node.js 20 and `rustup target add $(WASM)`'; \
	fi

lint-js:
	$(CARGO) fmt --manifest-path $(JS)/bindgen/Cargo.toml --check
	$(WASM_CARGO) clippy -q -p hanoi-js --target $(WASM) -- -D warnings

bench-js: $(JS_PACKAGE)
	@node bench/javascript.mjs $(abspath $(JS_BUILD))/package/index.mjs
