# Each target installs what it is missing, builds with CMake, and runs.

PYTHON := $(CURDIR)/.venv/bin/python
BINARIES := build/release/python/craton/_native
JOBS := $(shell nproc 2>/dev/null || echo 2)
PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
TIDY := clang-tidy --quiet -p build/release --extra-arg=-fno-caret-diagnostics --extra-arg=-UNDEBUG
SAMPLES := $(or $(CRATON_SAMPLES),../shared/samples)
C_FILES = $(shell find csrc benchmarks python tests $(wildcard examples) -name '*.[ch]')

# $(call compile,FOLDER,CMAKE_OPTIONS,BUILD_OPTIONS)
compile = cmake -S . -B build/$(1) -G Ninja -DPython_EXECUTABLE="$(PYTHON)" $(2) --log-level=WARNING >/dev/null \
	&& cmake --build build/$(1) $(3)

.PHONY: play build sanitize sanitize-threads wheel dist notebooks test test-integration test-sanitized test-full \
	test-arm coverage fuzzer fuzz lint format bench bench-api bench-features amulet clean
.NOTPARALLEL:

PICTURE := build/new-world.png
PICTURE_ARGS := --seed 1 --camera 304,76,-142,264,-2 --time 7300 --set preset=high
NEEDS_NO_DISPLAY = $(filter --screenshot% --help --version --benchmark%,$(ARGS))

# make play ARGS="my-world --seed 7"
play:
	@tools/setup.sh build
	@$(call compile,release,,--target product)
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY$(NEEDS_NO_DISPLAY)" ]; then \
		$(BINARIES)/craton $(ARGS); \
	else \
		$(BINARIES)/craton $(or $(ARGS),$(PICTURE_ARGS)) --screenshot "$(PICTURE)" \
		&& echo "There is no display to open a window on, so the game drew a picture: $(PICTURE)"; \
	fi

build:
	@tools/setup.sh build
	@$(call compile,release)

sanitize:
	@tools/setup.sh build test
	@$(call compile,sanitize,-DCRATON_SANITIZE=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=gcc)

sanitize-threads:
	@tools/setup.sh build test
	@$(call compile,threads,-DCMAKE_C_FLAGS="-fsanitize=thread -O1 -g1" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=gcc)

wheel:
	@tools/setup.sh build wheel
	"$(PYTHON)" tools/make_wheel.py dist

dist: wheel
	"$(PYTHON)" tools/make_archive.py dist

# Runs them, and stores their output.
notebooks: build
	@tools/setup.sh test
	"$(PYTHON)" tools/run_notebooks.py

SANITIZED_PYTEST = tools/sanitized-python -m pytest $(PARALLEL) -m "not slow and not tooling" --capture=sys

test: build
	@tools/setup.sh test
	"$(PYTHON)" -m pytest $(PARALLEL) -m "not slow and not integration" $(ARGS)

test-integration: build
	@tools/setup.sh test
	"$(PYTHON)" -m pytest $(PARALLEL) -m "integration and not slow" $(ARGS)

test-sanitized: build sanitize
	CRATON_BRIEF_TESTS=1 $(SANITIZED_PYTEST) --ignore tests/apps/game --ignore tests/render $(ARGS)

test-full: test test-sanitized test-integration
	@tools/setup.sh full
	$(SANITIZED_PYTEST)
	"$(PYTHON)" -m pytest -m slow

test-arm:
	@tools/setup.sh build arm
	tools/test_arm.sh $(ARGS)

# Every process that the tests start adds to the counts, the game included.
coverage: export COVERAGE_FILE = $(CURDIR)/build/coverage/counts/python
coverage:
	@tools/setup.sh build test coverage
	@$(call compile,coverage,-DCMAKE_C_FLAGS="--coverage -O2" -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=gcc \
		-DCMAKE_SHARED_LINKER_FLAGS="-Xlinker --exclude-libs=libgcov.a")
	@find build/coverage -name '*.gcda' -delete; rm -rf build/coverage/counts; mkdir build/coverage/counts
	PYTHONPATH="$(CURDIR)/build/coverage/python" "$(PYTHON)" -m coverage run -m pytest $(PARALLEL) -m "not slow" $(ARGS)
	@"$(PYTHON)" -m coverage combine --quiet
	"$(PYTHON)" -m coverage report --show-missing --skip-covered >build/coverage/python.txt; tail -n 3 build/coverage/python.txt
	"$(PYTHON)" -m gcovr build/coverage --filter csrc/ --gcov-ignore-parse-errors all --txt build/coverage/c.txt --print-summary \
		2>build/coverage/gcovr.log

fuzzer:
	@tools/setup.sh build test fuzz
	@$(call compile,fuzz,-DCRATON_SANITIZE=ON -DCRATON_FUZZ=ON -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER=clang,--target fuzzer generated)

# make fuzz ARGS="chunk region --seconds 60"
fuzz: build fuzzer
	PYTHONPATH=tests "$(PYTHON)" -m fuzz.run build/fuzz $(ARGS)

lint:
	@tools/setup.sh build test lint
	@clang-format --dry-run --Werror $(C_FILES)
	@$(call compile,release,-DCRATON_WERROR=ON)
	@echo clang-tidy; printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -n 1 $(TIDY)
	@$(TIDY) --extra-arg=-mno-avx csrc/chunk/palette_vector.c  # for the wrappers of SSE4.1
	"$(PYTHON)" -m ruff check
	"$(PYTHON)" -m ruff format --check
	"$(PYTHON)" -m mypy

format:
	@tools/setup.sh build test lint
	@clang-format -i $(C_FILES)
	"$(PYTHON)" -m ruff format

bench: build
	@"$(PYTHON)" benchmarks/run.py "$(SAMPLES)"

# make bench-api ARGS="nbt --json nbt.json"
bench-api: build
	@tools/setup.sh test bench
	@PYTHONPATH=benchmarks "$(PYTHON)" -m api --samples "$(SAMPLES)" $(ARGS)

bench-features: build
	@"$(PYTHON)" benchmarks/horizon.py
	@"$(PYTHON)" benchmarks/threads.py
	@"$(PYTHON)" benchmarks/convert_packs.py "$(SAMPLES)"
	@"$(PYTHON)" benchmarks/check_packs.py

# amulet-core needs a numpy of its own, and so an environment.
amulet:
	@tools/setup.sh build
	@[ -e build/amulet/ready ] || { "$(PYTHON)" -m venv --clear build/amulet \
		&& build/amulet/bin/pip install --quiet --disable-pip-version-check "amulet-core~=1.9" && touch build/amulet/ready; }

clean:
	rm -rf build dist .venv
