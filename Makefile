PORT ?= 8000
# Not from the environment, where some shells put the machine's name.
HOST = 127.0.0.1
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: run test test-postgresql faults lint bench

run: $(if $(DATABASE_URL)$(REDIS_URL),.venv/.cluster,.venv/.run)
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

test: lint
	$(BIN)/pytest

# The tests again, on a throw-away PostgreSQL.
test-postgresql: .venv/.dev
	$(BIN)/python -m tests.services $(BIN)/pytest -m "not own_site"

faults: .venv/.dev
	$(BIN)/pytest tests/faults/test_fault_run.py --capture=no --kills=20 $(if $(SEED),--fault-seed=$(SEED))

lint: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/djlint templates

bench: .venv/.dev
	@$(BIN)/python -m benchmarks

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Tiledeck needs Python 3.11 or later. Name one with PYTHON=.")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	@touch $@

.venv/.cluster: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[cluster]'
	@touch $@ .venv/.run

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[cluster,dev]'
	@touch $@ .venv/.run .venv/.cluster
