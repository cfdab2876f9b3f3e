PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin

.PHONY: demo test lint

demo: .venv/installed
	@PATH="$(BIN):$$PATH" sh examples/demo.sh

test: .venv/installed-dev
	"$(BIN)/pytest" -q -n 2

lint: .venv/installed-dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	"$(BIN)/pip" install --quiet --disable-pip-version-check -e .
	@touch $@

.venv/installed-dev: .venv/installed
	"$(BIN)/pip" install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@
