PYTHON ?= python3
Q ?= 下单接口一直返回401 SIGN_ERROR
BIN := .venv/bin

# The question reaches the command through the environment, unexpanded, so quotes and $ in it stay text.
unexport Q
run: export RULEBOUND_QUESTION := $(value Q)

.PHONY: run serve test test-teach lint benchmark

run: .venv/.installed
	@$(BIN)/rulebound ask wechat-pay -- "$$RULEBOUND_QUESTION"

serve: .venv/.installed
	@$(BIN)/rulebound serve

# Many tests start the command, which would compile the source each time where Python is told to keep no bytecode.
test: .venv/.installed-dev
	$(BIN)/python -m compileall -q interpreter
	$(BIN)/pytest -n auto --dist loadfile

test-teach: .venv/.installed-dev .venv/.installed-teach
	$(BIN)/pytest tests/teach

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

benchmark: .venv/.installed-benchmark
	$(BIN)/python -m tests.benchmarks.speed

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Rulebound needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.installed
