# The system's build of the same version, where it can make a venv: distributions compile Python
# with a profile and pyenv does not, which takes a fifth off beatwise's time.
SYSTEM_PYTHON = /usr/bin/python$(shell python3 -c 'import sys; print(*sys.version_info[:2], sep=".")')
PYTHON ?= $(shell $(SYSTEM_PYTHON) -c 'import ensurepip' 2>/dev/null && echo $(SYSTEM_PYTHON) || echo python3)
VENV ?= .venv
BIN := $(VENV)/bin

# The four source folders make one package only through setup.cfg. A strict editable install
# builds that package from links, for mypy and import-linter too, but a new file needs a new link.
EDITABLE := --editable . --config-settings editable_mode=strict
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check

export PATH := $(PATH):$(CURDIR)/build/tools/bin

.PHONY: demo install develop tools lint check-out test out bench lock clean

demo: install
	@mkdir -p build
	$(BIN)/beatwise optimize kernels/radix4_barrett.s -o build/radix4_barrett.s \
	    --cpu cortex-m55 --alias none --returns void

# Hundreds of tests start a process, which must not compile the package anew each time.
test: tools develop
	$(BIN)/python -m compileall -q -j 2 build/__editable__.beatwise-*
	$(MAKE) --jobs 2 --assume-old develop lint check-out
	$(BIN)/pytest -n 2 --dist worksteal

check-out: develop
	$(BIN)/beatwise build --check

lint: develop
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p beatwise
	$(BIN)/lint-imports

out: install
	$(BIN)/beatwise build
	$(BIN)/python -m benchmarks.kernel_table

# SLOTHY gets an environment of its own: only the benchmark uses it.
bench: tools develop build/slothy/bin/python
	$(BIN)/python -m benchmarks.compare --slothy build/slothy/bin/python
	$(BIN)/python -m benchmarks.choice
	$(BIN)/python -m benchmarks.verify_speed
	$(BIN)/python -m benchmarks.run_speed
	$(BIN)/python -m benchmarks.check_speed
	$(BIN)/python -m benchmarks.build_speed

build/slothy/bin/python:
	$(PYTHON) -m venv build/slothy
	$@ -m pip install --quiet slothy==0.2.2

install: $(BIN)/python
	$(PIP) install $(EDITABLE)

develop: $(BIN)/python
	$(PIP) install --requirement requirements.lock
	$(PIP) install --no-deps --no-build-isolation $(EDITABLE)
	$(PIP) check

tools:
	bash .ci/install-tools

# Resolves the ranges of setup.cfg afresh.
lock:
	$(PYTHON) -m venv --clear build/lock
	build/lock/bin/python -m pip install --quiet --editable '.[dev]'
	{ echo '# Exact versions for `make test`. Written by `make lock`.'; \
	  build/lock/bin/python -m pip freeze --all --exclude-editable --exclude pip; } > requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "beatwise needs Python 3.11 or newer; name one with PYTHON=")'
	$(PYTHON) -m venv $(VENV)

clean:
	rm -rf build dist $(VENV) *.egg-info
