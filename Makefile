# Each target does its own set-up, in .venv/ and node_modules/.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
# A file stays with one worker, and files keep the order that tests/conftest.py gives them.
ON_ALL_CORES := -q -n auto --dist loadfile --no-loadscope-reorder

.PHONY: game studio test quick renew-pictures check wheel-check pins test-oldest bench pictures references tools

game: .venv/toolkit.ok
	$(BIN)/dubistamzug build

studio: .venv/toolkit.ok
	$(BIN)/dubistamzug studio

test: .venv/dev.ok node_modules/.package-lock.json tools
	$(BIN)/pytest $(ON_ALL_CORES)

quick: .venv/dev.ok node_modules/.package-lock.json tools
	$(BIN)/pytest $(ON_ALL_CORES) -m "not slow"

renew-pictures: .venv/dev.ok tools
	$(BIN)/pytest -q tests/pictures --renew-pictures

check: .venv/dev.ok node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	npm run --silent check

wheel-check: .venv/dev.ok
	$(BIN)/python tools/pins.py check
	$(BIN)/python tools/check_wheel.py

pins: .venv/dev.ok
	$(BIN)/python tools/pins.py renew

# The tests again, with every library at its lower bound.
test-oldest: .venv/dev.ok node_modules/.package-lock.json tools
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --quiet --python .venv/oldest --resolution lowest-direct --editable .
	$(BIN)/uv pip install --quiet --python .venv/oldest --editable '.[dev]'
	.venv/oldest/bin/pytest $(ON_ALL_CORES)

bench: .venv/dev.ok node_modules/.package-lock.json tools
	@$(BIN)/python -m compileall -q toolkit
	$(BIN)/python benchmarks/run.py

pictures: .venv/dev.ok tools
	$(BIN)/python tools/pictures.py
	$(BIN)/python tools/theme_pictures.py
	$(BIN)/python tools/studio_pictures.py

references: .venv/dev.ok
	$(BIN)/python tools/references.py

tools:
	@sh tools/install_test_tools.sh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Python 3.11 or newer is needed. Name it with: make PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/toolkit.ok: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the toolkit into .venv/. The first time, this takes about a minute."
	$(INSTALL) --editable .
	@$(BIN)/python -m compileall -q toolkit
	@touch $@

.venv/dev.ok: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev]'
	@$(BIN)/python -m compileall -q toolkit
	@touch $@ .venv/toolkit.ok

node_modules/.package-lock.json: package-lock.json | tools
	npm ci --no-audit --no-fund
