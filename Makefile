PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet -c constraints.txt -e

.PHONY: run test lint bench soak words gaps tiles screenshots

run: .venv/.demo
	$(BIN)/transwordle demo --unless-token

# Each test loads the cogs anew, which is slow without their bytecode.
test: .venv/.dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n 3 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev
	$(BIN)/python -m scripts.bench $(ARGS)

soak: .venv/.dev
	$(BIN)/python -m scripts.soak $(ARGS)

words: .venv/.words
	$(BIN)/python -m scripts.words build/word-sources $(ARGS)

gaps: .venv/.dev
	@$(BIN)/python -m scripts.catalogue_gaps

tiles: .venv/.dev
	$(BIN)/python -m scripts.draw_tiles $(ARGS)

screenshots: .venv/.dev
	$(BIN)/python -m scripts.screenshots $(ARGS)

# One stamp for each extra in pyproject.toml.
.venv/.demo .venv/.dev .venv/.words: .venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
