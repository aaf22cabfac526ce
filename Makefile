# A thin front for CMake, whose presets hold the real settings. `make help` lists the targets.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SCENE ?= assets/campaign/1-gate.cub
PICTURE = cub3D-frame.png

# The tests run in folders of their own, so they need the corpus's full path.
ifdef CUB3D_CORPUS
override CUB3D_CORPUS := $(shell cd "$(CUB3D_CORPUS)" && pwd)
export CUB3D_CORPUS
endif

# Goals run in the order given, so that setup ends before a build begins. CMake uses every core.
.NOTPARALLEL:
.PHONY: all setup run test test-all bench lint docs demo clean help

# CMake's own make gets its jobs from --parallel, not from this one.
build = cmake --preset $(1) >/dev/null && \
        MAKEFLAGS=--no-print-directory cmake --build --preset $(1) --parallel $(JOBS)

all: ## Build ./cub3D
	@$(call build,release)
	@cmp -s build/release/cub3D cub3D || install build/release/cub3D cub3D

# Beside `run` or `all` alone, it leaves out the tools that only the tests need.
setup: ## Install the packages that are missing
	@tools/setup $(if $(filter test test-all bench lint,$(MAKECMDGOALS)),test,\
	             $(if $(filter all run,$(MAKECMDGOALS)),build,test))

run: all ## Play the campaign, or SCENE=FILE; with no display, draw it to a PNG
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then \
	    ./cub3D "$(SCENE)"; \
	else \
	    ./cub3D render "$(SCENE)" -o "$(PICTURE)" && \
	    echo "There is no display, so the first frame is in $(CURDIR)/$(PICTURE)"; \
	fi

test: ## Run the tests, optimised and then under the sanitizers
	@$(call build,test)
	@ctest --preset test --parallel $(JOBS)
	@$(call build,sanitize)
	@ctest --preset sanitize --parallel $(JOBS)

test-all: ## The same, with the full matrices of cases
	@CUB3D_FULL=1 $(MAKE) --no-print-directory test

bench: all ## Time the renderer against its targets and a textbook raycaster
	@python3 -B bench/table.py build/release

lint: ## Run clang-format, clang-tidy, flake8 and shellcheck
	@cmake --preset sanitize >/dev/null
	@JOBS=$(JOBS) tools/lint build/sanitize

docs: all ## Write docs/rules.md again from the table of rules
	@build/release/tools/cub3d-rules-page > build/rules.md && mv build/rules.md docs/rules.md

demo: all ## Have the pilot record assets/campaign.demo again
	@cd assets && ../build/release/tools/pilot/cub3d-pilot expert campaign/1-gate.cub \
	    > ../build/campaign.demo && mv ../build/campaign.demo campaign.demo

clean: ## Remove what was built
	rm -rf build cub3D

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s%s\n", $$1, $$2 }' Makefile
