PORT ?= 8000
# Not from the environment, where some shells put the machine's name.
HOST = 127.0.0.1
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --quiet --numprocesses=auto --dist=worksteal
SIDE_BY_SIDE := $(MAKE) --no-print-directory --jobs=2 --keep-going
# Only the checks of the scripts need Node.js.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.installed)

.PHONY: run quick test test-python test-full test-postgresql test-dates faults bench
.PHONY: lint lint-style lint-types check-scripts translations check-translations

run: $(if $(DATABASE_URL)$(REDIS_URL),.venv/.cluster,.venv/.run)
	@exec $(BIN)/python manage.py serve --host $(HOST) --port $(PORT)

# For use while working: no type check, and no test that starts a server or a browser.
quick: lint-style check-scripts
	$(PYTEST) --numprocesses=logical -m "not slow and not sweep"

test: .venv/.dev $(NODE_TOOLS)
	@$(SIDE_BY_SIDE) test-python lint-style lint-types check-scripts

test-python: .venv/.dev $(NODE_TOOLS)
	$(PYTEST) -m "not sweep"

# Adds the slow sweeps: every round, language and screen, the fault runs, the wheel and nginx.
test-full: test
	$(PYTEST) -m sweep

# The tests that use the test database again, on a throw-away PostgreSQL. The sweeps in a browser
# are left out, because what they add is about pages and scripts.
test-postgresql: .venv/.dev $(NODE_TOOLS)
	$(BIN)/python -m tests.support.services $(PYTEST) -m "database and not (sweep and browser)"

# A week over a year's end. Its Friday starts at midnight, while Thursday's daily still counts.
DATES := 2026-12-28T09:00 2026-12-29T13:00 2026-12-30T18:00 2026-12-31T23:00 \
	2027-01-01T00:00 2027-01-02T03:00 2027-01-03T23:00
DATED_TESTS = $(shell grep -rliE 'daily|dailies|week' --include='test_*.py' \
	tests/accounts tests/records tests/solo)

test-dates: .venv/.dev
	for now in $(DATES); do \
		$(PYTEST) --numprocesses=logical -m "not slow" --now=$$now $(DATED_TESTS) || exit; \
	done

faults: .venv/.dev
	$(BIN)/pytest tests/faults/test_fault_run.py --capture=no --kills=20 $(if $(SEED),--fault-seed=$(SEED))

lint: .venv/.dev
	@$(SIDE_BY_SIDE) lint-style lint-types check-scripts

lint-style: .venv/.dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/lint-imports
	$(BIN)/djlint templates

lint-types: .venv/.dev
	$(BIN)/mypy

check-scripts: $(NODE_TOOLS)
ifdef NODE_TOOLS
	npm run --silent lint
	npm run --silent types
	npm run --silent test
else
	@echo "The scripts' linter, type check and tests are skipped for want of Node.js and npm."
	@test "$$CI" != true
endif

bench: .venv/.dev
	@$(BIN)/python -m benchmarks

# These two need GNU gettext. `make run` doesn't, since the compiled catalogues are committed.
translations: .venv/.run
	$(BIN)/python manage.py update_translations $(if $(LOCALE),--locale $(LOCALE))

check-translations: .venv/.dev
	$(BIN)/pytest --quiet tests/languages/test_catalogues.py::test_a_catalogue_is_complete_and_sound$(if $(LOCALE),[$(LOCALE)])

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

node_modules/.installed: package.json package-lock.json
	npm ci --silent --no-audit --no-fund
	@touch $@
