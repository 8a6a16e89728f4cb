# Each target sets up what it needs in .venv, and is safe to run again.
PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin

.PHONY: demo desk serve test test-windows lint bench docs

demo: .venv/installed
	rm -f .venv/demo.ledger
	$(BIN)/kingdoms -l .venv/demo.ledger demo

desk: .venv/installed-all
	rm -f .venv/desk.ledger .venv/desk.ledger.private
	$(BIN)/kingdoms -l .venv/desk.ledger demo > /dev/null
	$(BIN)/kingdoms -l .venv/desk.ledger desk --site-port $(PORT)

serve: .venv/installed-web
	rm -f .venv/site.ledger .venv/site.ledger.private
	$(BIN)/kingdoms -l .venv/site.ledger demo > /dev/null
	@for nation in Avalon Karrak Saltmere; do \
		$(BIN)/kingdoms -l .venv/site.ledger invite $$nation --url http://127.0.0.1:$(PORT) \
			| sed -n "s/^On the web/$$nation/p"; \
	done
	$(BIN)/kingdoms -l .venv/site.ledger serve --port $(PORT)

# Many tests start a process, which would compile the library afresh if it could keep no bytecode.
test: .venv/installed-dev
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist worksteal

test-windows: .venv/installed
	.ci/windows

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m tests.bench

docs: .venv/installed-dev
	$(BIN)/python -m tests.docs.reference
	$(BIN)/python -m tests.promises.surface

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-web: .venv/installed
	$(BIN)/pip install --quiet --editable '.[web]'
	touch $@

.venv/installed-all: .venv/installed
	$(BIN)/pip install --quiet --editable '.[all]'
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
