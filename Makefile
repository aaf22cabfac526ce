# A thin front for CMake, whose presets hold the real settings. `make help` lists the targets.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
SCENE ?= assets/campaign/1-gate.cub
PREFIX ?= /usr/local
PICTURE = cub3D-frame.png

# The tests run in folders of their own, so they need the corpus's full path.
ifdef CUB3D_CORPUS
override CUB3D_CORPUS := $(shell cd "$(CUB3D_CORPUS)" && pwd)
export CUB3D_CORPUS
endif

# Where there is no root, `make setup` puts the tools here.
export PATH := $(CURDIR)/.conda/bin:$(PATH)

# Goals run in the order given, so that setup ends before a build begins. CMake uses every core.
.NOTPARALLEL:
.PHONY: all setup run test test-all coverage bench lint docs demo assets install uninstall package \
        web serve test-web clean help

TESTER = cub3D-test cub3D-backtrace.so cub3D-allocations.so

# CMake's own make gets its jobs from --parallel, not from this one.
build = cmake --preset $(1) >/dev/null && \
        MAKEFLAGS=--no-print-directory cmake --build --preset $(1) --parallel $(JOBS) $(2)

all: ## Build ./cub3D
	@$(call build,release)
	@cmp -s build/release/cub3D cub3D || install build/release/cub3D cub3D
	@for file in $(TESTER); do [ ! -f build/release/$$file ] || \
	    cmp -s build/release/$$file $$file || install build/release/$$file $$file || exit; done

# Beside `run` or `all` alone, it leaves out the tools that only the tests need.
setup: ## Install the packages that are missing
	@tools/setup $(if $(filter test test-all coverage bench lint package,$(MAKECMDGOALS)),test,\
	             $(if $(filter all run install,$(MAKECMDGOALS)),build,test))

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
	@$(call build,thread)
	@ctest --preset thread --parallel $(JOBS)
	@if [ -d /usr/include/wasm32-wasi ]; then $(MAKE) --no-print-directory test-web; \
	else echo "Skipped the playground's tests, since there is no wasi-libc"; fi

test-web: web ## Run only the playground's tests, in Chromium
	@$(call build,test,--target cub3D)
	@cd web && CUB3D=../build/test/cub3D npm test --silent

test-all: ## The same, with the full matrices of cases
	@CUB3D_FULL=1 $(MAKE) --no-print-directory test

coverage: ## Show which of the library's branches the tests take, and fail under 95%
	@$(call build,coverage)
	@rm -rf build/coverage/counts
	@ctest --preset coverage --parallel $(JOBS)
	@tools/coverage build/coverage

bench: all ## Time the renderer against its targets and a textbook raycaster
	@$(call build,release,--target cub3d-measure)
	@python3 -B bench/table.py build/release

lint: ## Run every formatter, linter and type checker
	@cmake --preset sanitize >/dev/null
	@JOBS=$(JOBS) tools/lint build/sanitize

docs: ## Write docs/rules.md again from the table of rules
	@$(call build,release,--target cub3d-rules-page)
	@build/release/tools/cub3d-rules-page > build/rules.md && mv build/rules.md docs/rules.md

assets: ## Paint the pictures and synthesise the sounds again
	@$(call build,release,--target cub3d-art cub3d-sound)
	@build/release/tools/art/cub3d-art assets && build/release/tools/sound/cub3d-sound assets

demo: ## Have the bot record assets/campaign.demo again
	@$(call build,release,--target cub3d-bot)
	@cd assets && ../build/release/tools/bot/cub3d-bot expert campaign/1-gate.cub \
	    > ../build/campaign.demo && mv ../build/campaign.demo campaign.demo

install: all ## Install everything under PREFIX
	@cmake --install build/release --prefix "$(PREFIX)" >/dev/null && echo "Installed in $(PREFIX)"

uninstall: all ## Remove it from there
	@tools/uninstall build/release "$(DESTDIR)$(PREFIX)"

package: all ## Make a .deb in build/
	@rm -f build/cub3d_*.deb && umask 022 && cpack --config build/release/CPackConfig.cmake

web: web/node_modules/.package-lock.json ## Build the playground as a static site in web/dist
	@$(call build,wasm,--target engine)
	@cd web && node build.js ../build/wasm/web/engine/engine.wasm

web/node_modules/.package-lock.json: web/package-lock.json
	@tools/setup web
	@cd web && npm ci --no-audit --no-fund

serve: web ## Show the playground at http://127.0.0.1:8000, or at PORT=N
	@cd web && node serve.js $(PORT)

clean: ## Remove what was built
	rm -rf web/dist build cub3D $(TESTER)

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-10s%s\n", $$1, $$2 }' Makefile
