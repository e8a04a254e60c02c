# Needs Python 3.11+, Node 20+ and make. Everything else is installed into .venv and node_modules.

# Plain assignments, so that the command line sets these and the environment does not.
PYTHON := python3
HOST := 127.0.0.1
PORT :=
ADVERTISE :=
ONLY :=

BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

# A stamp is named after its lock file's contents, so only a real change installs again.
checksum = $(firstword $(shell cksum $(1)))
VENV := .venv/.dev-$(call checksum,requirements.lock)
TABLES := .venv/.tables-$(call checksum,requirements-tables.lock)
NODE := node_modules/.installed-$(call checksum,package-lock.json)
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-annotate \
	--custom-compile-command "make lock"

.PHONY: help serve dev dist test quick lint soak test-browsers bench screenshots tables estimates calibration tune card-chances wheel lock clean browser

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "  make %-14s %s\n", $$1, $$2}' Makefile

serve: dist ## Build the site and serve it, with a relay (HOST=127.0.0.1 PORT=8000 ADVERTISE=laptop.local)
	@$(BIN)/python -m game serve --host $(HOST) --port $(or $(PORT),8000) --advertise "$(ADVERTISE)"

# On another port, or the built site's service worker would answer in its place.
dev: $(VENV) $(NODE) ## Serve the sources on stock PyScript: edit and reload (PORT=8001)
	@$(BIN)/python -m tools.dev $(HOST) $(or $(PORT),8001)

dist: $(VENV) $(NODE) ## Build the site into dist/
	$(BIN)/python -m tools.site

test: dist browser ## Run the tests, in Python and in Chromium
	$(PYTEST)

quick: $(VENV) ## Run the tests that need no browser and no build
	$(PYTEST) --ignore tests/browser

lint: $(VENV) ## Check style, types and the import rules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

soak: dist browser $(TABLES) ## Run the long tests: random play, bot levels and the fitting tools
	$(BIN)/pytest -m soak

test-browsers: dist browser ## Play both games in Firefox and WebKit, alone and at one table; try the Mosquitto sample
	$(BIN)/pytest -m engines

bench: dist browser ## Measure size and speed beside a stock PyScript page (ONLY="start size")
	$(BIN)/python -m tools.bench $(ONLY)

screenshots: dist browser ## Take the pictures in the README again
	$(BIN)/python -m tools.screenshots

tables: $(TABLES) ## Solve the dice game again and rewrite its value files
	$(BIN)/python -m tools.tables

estimates: $(TABLES) ## Fit the dice game's estimates again, by self-play
	$(BIN)/python -m tools.calibration.refit

calibration: $(VENV) ## Compare those estimates, and the card game's advice, with play-outs
	$(BIN)/python -m tools.calibration
	$(BIN)/python -m tools.card_calibration

tune: $(TABLES) ## Fit the card expert again, by self-play
	$(BIN)/python -m tools.tune_cards

card-chances: $(TABLES) ## Fit the card game's chances to win again, as is needed after `make tune`
	$(BIN)/python -m tools.card_calibration.refit

wheel: $(VENV) $(NODE) ## Build a wheel that carries the site, into build/
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build .

lock: ## Pin the Python dependencies again (needs uv)
	$(LOCK) pyproject.toml --extra phones --group dev --output-file requirements.lock
	$(LOCK) --group tables --constraint requirements.lock --output-file requirements-tables.lock

clean: ## Remove what was built
	rm -rf build dist

browser: $(VENV)
	@$(BIN)/python -m tools.browser

$(VENV):
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed: make PYTHON=/path/to/python")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements.lock
	@rm -f .venv/.dev-* && touch $@

$(TABLES): $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check --requirement requirements-tables.lock
	@rm -f .venv/.tables-* && touch $@

$(NODE):
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' || { echo "Node 20 or later is needed."; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
