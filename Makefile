# A thin front for CMake, whose presets hold the real settings. `make help` lists the targets.

JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PREFIX ?= /usr/local
PICTURE = cub3D-frame.png

# Only bash expands the tilde in PREFIX=~/.local.
override PREFIX := $(patsubst ~/%,$(HOME)/%,$(PREFIX))

# The tests run in folders of their own, so they need the corpus's full path.
ifdef CUB3D_CORPUS
override CUB3D_CORPUS := $(shell cd "$(CUB3D_CORPUS)" && pwd)
export CUB3D_CORPUS
endif

# Where there is no root, `make setup` puts the tools here.
export PATH := $(CURDIR)/.conda/bin:$(PATH):$(CURDIR)/.deps/bin:$(CURDIR)/build/zig/bin

# Goals run in the order given, so that setup ends before a build begins. CMake uses every core.
.NOTPARALLEL:
.PHONY: all setup run test test-all coverage bench lint docs demo assets install uninstall package \
        web serve test-web vsix test-vsix test-sanitizers test-macos clean help

# What ./cub3D looks for beside itself.
PARTS = cub3D-play.so cub3D-test cub3D-backtrace.so cub3D-allocations.so

# CMake's own make gets its jobs from --parallel, not from this one.
build = cmake --preset $(1) >/dev/null && \
        MAKEFLAGS=--no-print-directory tools/progress 'Building build/$(1)' \
        cmake --build --preset $(1) --parallel $(JOBS) $(2)

# $(call if_present,CONDITION,TARGET,WHAT IT DOES,WHAT IT NEEDS)
if_present = if $(1) >/dev/null; then $(MAKE) --no-print-directory $(2); \
             else echo "Skipped $(3), since there is no $(4)"; fi

all: ## Build ./cub3D
	@$(call build,release)
	@cmp -s build/release/cub3D cub3D || install build/release/cub3D cub3D
	@for file in $(PARTS); do [ ! -f build/release/$$file ] || \
	    cmp -s build/release/$$file $$file || install build/release/$$file $$file || exit; done

# Beside `run` or `all` alone, it leaves out the tools that only the tests need.
setup: ## Install what the other goals need; alone, what the tests need
	@tools/setup $(if $(filter test-macos,$(MAKECMDGOALS)),macos,\
	             $(if $(filter test test-all coverage bench lint package,$(MAKECMDGOALS)),test,\
	             $(if $(filter all run install,$(MAKECMDGOALS)),build,test)))
	@$(if $(filter-out setup,$(MAKECMDGOALS)),,echo 'The set-up is done. Next: make run')

run: all ## Play the campaign, or SCENE=FILE; with no display, draw it to a PNG
	@if [ -n "$$DISPLAY$$WAYLAND_DISPLAY" ] || [ "$$(uname)" = Darwin ]; then \
	    ./cub3D "$(or $(SCENE),campaign)"; \
	else \
	    ./cub3D render "$(or $(SCENE),stock:campaign/1-gate.cub)" -o "$(PICTURE)" && \
	    echo "There is no display, so the first frame is in $(CURDIR)/$(PICTURE)"; \
	fi

# These spend their time waiting for windows and sounds. A quick run has them only under the
# sanitizers, if there is clang for that, and one more of them runs at a time than there are cores.
WAITING = ^test_(tester_.*|sound|window|reload|mouse|record|setup|menus|save_folder|settings)$$
quick = $(if $(CUB3D_FULL),,$(1))

test: ## Run the tests, optimised and then under the sanitizers
	@$(call build,test)
	@tools/with-deps ctest --preset test --parallel $(JOBS) \
	    $(call quick,$(if $(shell command -v clang),-E '$(WAITING)'))
	@$(call if_present,command -v clang,test-sanitizers,the sanitizers,clang)
	@$(call if_present,[ -d /usr/include/wasm32-wasi ],test-web,the playground's tests,wasi-libc)
	@$(call if_present,command -v npm,test-vsix,the VS Code extension's tests,npm)
	@$(call if_present,command -v zig,test-macos,the build for macOS,zig)

test-sanitizers: ## Run only the tests under the sanitizers
	@$(call build,sanitize)
	@tools/with-deps ctest --preset sanitize --parallel $(JOBS) \
	    -E '$(WAITING)$(call quick,|^test_corpus_scenes$$)'
	@tools/with-deps ctest --preset sanitize --parallel $$(($(JOBS) + 1)) -R '$(WAITING)'
	@$(call build,thread)
	@tools/with-deps ctest --preset thread --parallel $(JOBS)

test-vsix: editors/vscode/node_modules/.package-lock.json ## Run only the VS Code extension's tests
	@$(call build,test,--target cub3D)
	@cd editors/vscode && CUB3D="$(CURDIR)/build/test/cub3D" npm test --silent

test-macos: ## Compile and link for macOS, with zig
	@tools/progress 'Building for macOS' tools/build-macos

test-web: web ## Run only the playground's tests, in Chromium and Firefox
	@$(call build,test,--target cub3D)
	@cd web && CUB3D=../build/test/cub3D npm test --silent

test-all: ## Run all the tests, with the full matrices of cases
	@CUB3D_FULL=1 $(MAKE) --no-print-directory test

coverage: ## Show which of the library's branches the tests take, and fail under 95%
	@$(call build,coverage)
	@rm -rf build/coverage/counts
	@tools/with-deps ctest --preset coverage --parallel $(JOBS)
	@tools/coverage build/coverage

HAS_BROWSER = [ -d /usr/include/wasm32-wasi ] && command -v chromium

bench: all ## Time drawing and loading against the first release, and other cases alone
	@$(call build,release,--target cub3d-bench cub3d-shared)
	@$(call if_present,$(HAS_BROWSER),web,the browser's row,wasi-libc or no Chromium)
	@python3 -B bench/versus.py build/release \
	    $$($(HAS_BROWSER) >/dev/null && echo --engine build/wasm/web/engine/engine.wasm)
	@echo && python3 -B bench/today.py build/release
	@echo && python3 -B bench/editor.py build/release

lint: ## Run every formatter, linter and type checker
	@cmake --preset sanitize -B build/lint >/dev/null
	@JOBS=$(JOBS) tools/lint build/lint

docs: ## Write docs/rules.md again from the table of rules
	@$(call build,release,--target cub3d-rules-page)
	@build/release/tools/cub3d-rules-page > build/rules.md && mv build/rules.md docs/rules.md

assets: ## Paint the pictures and synthesise the sounds again
	@$(call build,release,--target cub3d-art cub3d-sound)
	@build/release/tools/art/cub3d-art assets && build/release/tools/sound/cub3d-sound assets

demo: ## Have `cub3D solve` record assets/aerie.demo again
	@$(call build,release,--target cub3D)
	@build/release/cub3D solve assets/aerie/1-ascent.cub -o assets/aerie.demo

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

vsix: editors/vscode/node_modules/.package-lock.json ## Pack the VS Code extension as build/cub3d.vsix
	@cd editors/vscode && ../../tools/progress 'Packing build/cub3d.vsix' npm run package

editors/vscode/node_modules/.package-lock.json: editors/vscode/package-lock.json
	@command -v npm >/dev/null || { echo "The extension is built with npm, from Node.js" >&2; exit 1; }
	@cd editors/vscode && npm ci --no-audit --no-fund

clean: ## Remove what was built
	rm -rf web/dist build cub3D $(PARTS)

help: ## Show this list
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-17s%s\n", $$1, $$2 }' Makefile
