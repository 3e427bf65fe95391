# Outside programs that only the benchmark runs.
PEERS := $(CURDIR)/target/peers

.PHONY: all run test test-all test-slow lint bench install

all:
	cargo build --release

# echo 'nim 3 1 2 3' | make run ARGS='--words winner'
run:
	@cargo run --release --quiet -- $(ARGS)

test:
	cargo test

# Also the slow tests: every export under every compiler, and the problems at their full limits.
test-all: test test-slow

test-slow:
	cargo test --tests -- --ignored

lint:
	cargo fmt --check
	cargo clippy --all-targets -- -D warnings
	cargo check

# make bench ONLY='reading engine'
bench: $(PEERS)/bin/ogsolve $(PEERS)/oj/bin/oj
	PATH="$(PEERS)/bin:$(PEERS)/oj/bin:$$PATH" cargo bench --quiet --bench bench -- $(ONLY)

install:
	cargo install --path . --locked

# If a peer cannot be installed, the benchmark says that its part was skipped.
$(PEERS)/bin/ogsolve:
	-RUSTFLAGS='-C target-cpu=native' cargo install ogsolve --version 0.0.7 --root $(PEERS)

$(PEERS)/oj/bin/oj:
	-python3 -m venv $(PEERS)/oj && $(PEERS)/oj/bin/pip install --quiet online-judge-tools setuptools
