PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --quiet --numprocesses=auto --dist=worksteal

.PHONY: run chat demo test lowest fuzz lint translations constraints

run: .venv/.has-run
	@exec $(BIN)/puzzleday serve

# Talk to the bot in this terminal, with no token and no network.
chat: .venv/.has-run
	@exec $(BIN)/puzzleday demo --no-samples $(ARGS)

# The same, over a week of sample results.
demo: .venv/.has-run
	@exec $(BIN)/puzzleday demo $(ARGS)

test: .venv/.has-test
	$(PYTEST) $(ARGS)

# Install the wheel with the lowest version of each dependency that pyproject.toml allows, and
# run the tests that take the real command through every library and feature.
LOWEST := $(CURDIR)/.venv/lowest
STORIES := tests/test_story.py tests/test_libraries.py \
	tests/faults/test_recovery.py::test_killing_each_process_loses_nothing
lowest: .venv/.has-test
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python "$(LOWEST)"
	$(BIN)/uv pip install --quiet --python "$(LOWEST)" --resolution lowest-direct \
		--system-certs --reinstall-package puzzleday .
	TEST_COMMAND="$(LOWEST)/bin/puzzleday" $(PYTEST) $(STORIES) $(ARGS)

# The long form of tests/fuzz, with its figures. FUZZ_SEED=1 tries other cases.
FUZZ_CASES ?= 100
fuzz: .venv/.has-test
	FUZZ_CASES=$(FUZZ_CASES) $(BIN)/pytest tests/fuzz --capture=no $(ARGS)

lint: .venv/.has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Bring the .po files up to date with the phrases in the source.
translations: .venv/.has-run
	$(BIN)/python -m service.text.catalogues

# Pin the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) --editable '.[test,lint]'
	$(BIN)/python -m pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("puzzleday needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv ..."
	@$(INSTALL) --constraint constraints.txt --editable '.$(if $(filter run,$*),,[$*])'
	@touch $@
