# Needs Go and make. scripts/setup.sh installs the rest when a target needs it; docs/installing.md has the details.

PREFIX ?= $(shell [ "$$(id -u)" = 0 ] && echo /usr/local || echo "$$HOME/.local")
# SDL's bindings are compiled anew for each set of flags, so every target uses the same. Leaving a header of vector
# instructions out of SDL's makes that several times quicker.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath
export CGO_CPPFLAGS := -DSDL_DISABLE_IMMINTRIN_H $(filter-out -DSDL_DISABLE_IMMINTRIN_H,$(CGO_CPPFLAGS))
EXE := $(shell go env GOEXE)
BIN_DIR = $(DESTDIR)$(PREFIX)/bin
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/gridcast
LIB_DIR = $(DESTDIR)$(PREFIX)/lib/gridcast
PROGRAMS := gridcast$(EXE) gridcast-editor$(EXE) leveltool$(EXE)
# The archive for Arm is linked against Debian's packages.
ARCHIVES ?= linux-amd64 windows-amd64 $(if $(shell command -v apt-get),linux-arm64)

# The main module, and those that keep a generator's dependencies out of it.
MODULES = $(patsubst %/go.mod,%,$(shell find . -name go.mod -not -path '*/.?*' -not -path './dist/*'))

LINT_VERSION := 2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint$(EXE)
# check lints some packages, $(2), with a build tag, $(1).
check = echo "linting $(2) in $$PWD for $$(go env GOOS)" && go vet -tags $(1) $(2) && \
	"$(CURDIR)/$(LINT)" run --allow-parallel-runners --config "$(CURDIR)/.golangci.yml" --build-tags $(1) $(2)

.PHONY: help build play edit test lint lint-ports linter tidy-check generate diagrams bench web dist ship-test install uninstall clean sdl

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

play: sdl ## Play; ARGS="levels/showcase.toml --fullscreen" passes arguments
	go build -o bin/gridcast$(EXE) ./cmd/game
	bin/gridcast $(ARGS)

edit: sdl ## Start the level editor; takes ARGS too
	go build -o bin/gridcast-editor$(EXE) ./cmd/editor
	bin/gridcast-editor $(ARGS)

build: sdl ## Build gridcast, gridcast-editor and leveltool into bin/
	@go run ./tools/release build bin

test: ## Run all tests, some of them in a window on a private X server
	@scripts/setup.sh sdl window-tests
	go test ./...

lint: sdl $(LINT) ## Run go vet and golangci-lint on every module
	@for module in $(MODULES); do (cd $$module && $(call check,ship,./...)) || exit 1; done

lint-ports: $(LINT) ## The same for the files that only the web, Windows or the newer Go compile
	@scripts/setup.sh windows-amd64
	@export GOOS=js GOARCH=wasm && $(call check,player,./cmd/player ./internal/platform ./engine/render/... ./levels ./textures)
	@export GOOS=windows CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc CGO_CPPFLAGS=-D_X86INTRIN_H_INCLUDED && $(call check,static,./internal/platform)
	@# The linter cannot read what the newer Go compiles, so the vector code has only that Go's vet.
	GOTOOLCHAIN=$$(cat scripts/toolchain) GOOS=js GOARCH=wasm go vet ./internal/platform ./engine/render/...

tidy-check: ## Check that every go.mod lists just what is used
	@for module in $(MODULES); do (cd $$module && go mod tidy -diff) || exit 1; done

generate: ## Make the assembly, pictures and sounds again
	go generate ./...

diagrams: ## Draw the pictures of docs/how-it-works.md and the README again
	go build -o bin/leveltool$(EXE) ./cmd/leveltool
	scripts/diagrams.sh bin/leveltool$(EXE)

bench: sdl ## Time the main jobs against their targets
	@scripts/setup.sh window-tests chromium
	go run ./tools/benchreport $(ARGS)

web: ## Export the stock game as one page, dist/gridcast.html
	@mkdir -p dist
	go run ./cmd/leveltool export levels --for web -o dist/gridcast.html --force

dist: ## Build archives for Linux and Windows into dist/
	@scripts/setup.sh linux-amd64 windows-amd64 $(ARCHIVES)
	go run ./tools/release dist $(ARCHIVES)

ship-test: dist ## Test those archives and their exports, in Chromium, under Wine and under qemu
	@scripts/setup.sh ship-tests
	go test -tags ship -count=1 -timeout 20m $(ARGS) ./tools/shiptest

install: build ## Install under PREFIX: ~/.local, or /usr/local for root
	rm -rf "$(DOC_DIR)"
	@go run ./tools/release install "$(DOC_DIR)" "$(LIB_DIR)/players"
	mkdir -p "$(BIN_DIR)"
	install -m 755 $(addprefix bin/,$(PROGRAMS)) "$(BIN_DIR)"
	@command -v gridcast >/dev/null || echo 'Add $(PREFIX)/bin to your PATH to start the programs by name.'

uninstall: ## Remove what install put under PREFIX
	for program in $(PROGRAMS); do rm -f "$(BIN_DIR)/$$program"; done
	rm -rf "$(DOC_DIR)" "$(LIB_DIR)"

clean: ## Remove bin/, dist/ and the linter
	rm -rf bin dist .tools

sdl:
	@scripts/setup.sh sdl

linter: $(LINT)

$(LINT):
	@echo "Building golangci-lint $(LINT_VERSION) into .tools/. This takes a minute or two, once."
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
