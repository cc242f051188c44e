# Needs Go and make. scripts/setup.sh installs the rest when a target needs it; docs/installing.md has the details.

PREFIX ?= $(shell [ "$$(id -u)" = 0 ] && echo /usr/local || echo "$$HOME/.local")
# SDL's bindings take a minute or two to compile for each set of flags, so every target uses those of a release.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath
EXE := $(shell go env GOEXE)
BIN_DIR = $(DESTDIR)$(PREFIX)/bin
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/gridcast
PROGRAMS := gridcast$(EXE) gridcast-editor$(EXE) leveltool$(EXE)

# The main module, and those that keep a generator's dependencies out of it.
MODULES = $(patsubst %/go.mod,%,$(shell find . -name go.mod -not -path '*/.?*' -not -path './dist/*'))

LINT_VERSION := 2.15.0
LINT := .tools/golangci-lint-$(LINT_VERSION)/golangci-lint$(EXE)

.PHONY: help build play edit test lint tidy-check generate diagrams bench dist install uninstall clean sdl

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-11s %s\n", $$1, $$2 }' Makefile

play: sdl ## Play; ARGS="levels/showcase.toml --fullscreen" passes arguments
	go build -o bin/gridcast$(EXE) ./cmd/game
	bin/gridcast $(ARGS)

edit: sdl ## Start the level editor; takes ARGS too
	go build -o bin/gridcast-editor$(EXE) ./cmd/editor
	bin/gridcast-editor $(ARGS)

build: sdl ## Build gridcast, gridcast-editor and leveltool into bin/
	scripts/build.sh bin

test: ## Run all tests, some of them in a window on a private X server
	@scripts/setup.sh sdl window-tests
	go test ./...

lint: sdl $(LINT) ## Run go vet and golangci-lint on every module
	@for module in $(MODULES); do \
		echo "linting $$module"; \
		(cd $$module && go vet ./... && "$(CURDIR)/$(LINT)" run --allow-parallel-runners --config "$(CURDIR)/.golangci.yml" ./...) || exit 1; \
	done

tidy-check: ## Check that every go.mod lists just what is used
	@for module in $(MODULES); do (cd $$module && go mod tidy -diff) || exit 1; done

generate: ## Make the assembly, pictures and sounds again
	go generate ./...

diagrams: ## Draw the pictures of docs/how-it-works.md and the README again
	go build -o bin/leveltool$(EXE) ./cmd/leveltool
	scripts/diagrams.sh bin/leveltool$(EXE)

bench: sdl ## Time the main jobs against their targets
	@scripts/setup.sh chromium
	go run ./tools/benchreport $(ARGS)

dist: ## Build archives for Linux and Windows, with SDL linked in, into dist/
	@scripts/setup.sh dist
	scripts/dist.sh linux windows

install: build ## Install under PREFIX: ~/.local, or /usr/local for root
	mkdir -p "$(BIN_DIR)"
	install -m 755 $(addprefix bin/,$(PROGRAMS)) "$(BIN_DIR)"
	rm -rf "$(DOC_DIR)"
	scripts/copy-docs.sh "$(DOC_DIR)"
	@command -v gridcast >/dev/null || echo 'Add $(PREFIX)/bin to your PATH to start the programs by name.'

uninstall: ## Remove what install put under PREFIX
	for program in $(PROGRAMS); do rm -f "$(BIN_DIR)/$$program"; done
	rm -rf "$(DOC_DIR)"

clean: ## Remove bin/, dist/ and the linter
	rm -rf bin dist .tools

sdl:
	@scripts/setup.sh sdl

$(LINT):
	@echo "Building golangci-lint $(LINT_VERSION) into .tools/. This takes a minute or two, once."
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
