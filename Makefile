LINT_VERSION := 2.12
LINT := $(or $(shell command -v golangci-lint),.tools/bin/golangci-lint)
# The linter's cache holds absolute paths, and gives false findings in a checkout at another place.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.lint-cache/$(firstword $(shell pwd -P | cksum))
ASM := solver/internal/asm
# The lint target runs go vet, so the tests need not. Most tests wait for a server, so more run at once than there are cores.
TEST := go test -vet=off -parallel 6
# The race detector watches every test of these packages, and the quicker ones of the solver and the command line.
CONCURRENT := ./internal/jobs/... ./internal/app/generate ./internal/app/web/...
SLOW_UNDER_RACE := TestEachKindOfTileIsRechecked|TestBothMethodsAgree|TestEachCodeRechecks|TestThePlansOfConstrained|TestSamplesFitTheHeatMap|TestSamplesOfSmall|TestEveryImage|TestLaterPlanVersionsAreFrozen|TestASearchThatIsCutShort|TestBoardsAgree|TestEverySearchAgrees|TestScripts/^(audit|check|constrained|control|find|generate|heat|import|large|versions)$$
# Inlining takes half of the time to compile the libraries. Searches keep to one goroutine, and take several
# times as long when they are watched. Redis's commands and Postgres's codecs share nothing either.
RACE := -race '-gcflags=all=-l -dwarf=false' $(foreach p,runtime internal/... ./solver/...,-gcflags=$p=-dwarf=false) \
	$(foreach p,bitmask lanes large recheck,'-gcflags=./solver/internal/$p=-race=false -dwarf=false') \
	$(foreach p,redis/go-redis/v9 jackc/pgx/v5/pgtype,'-gcflags=github.com/$p=-race=false -l -dwarf=false')
# The test target leaves out the packages that another target on the same command line runs whole.
RUN_ELSEWHERE := $(if $(filter race,$(MAKECMDGOALS)),$(CONCURRENT)) $(if $(filter upgrade-test,$(MAKECMDGOALS)),./e2e/upgrade)
TESTED = $(if $(strip $(RUN_ELSEWHERE)),$(filter-out $(shell go list $(RUN_ELSEWHERE)),$(shell go list ./...)),./...)
RELEASER := $(or $(shell command -v goreleaser),.releaser/bin/goreleaser)
# That of the last tag, or without one the commit's date and name.
VERSION ?= $(patsubst v%,%,$(shell git describe --tags --match 'v*' 2>/dev/null || git log -1 --date=format:%Y%m%d --format=0.0.0-%cd-g%h))
FAULTS ?= 200
SEED ?= 1

.PHONY: run build dist dist-test servers test-servers browser tools test browser-test race upgrade-test lint generate generated cross fuzz faults bench arm thorough

run: servers build ## Count Q(1) to Q(18) through the queue
	bin/queens submit 1..18 --wait

build: ## Build bin/queens
	CGO_ENABLED=0 go build -o bin/queens ./cmd/queens

dist: $(RELEASER) ## Write the archives and Debian packages to dist
	VERSION=$(VERSION) $(RELEASER) release --snapshot --clean

dist-test: dist servers ## Try those, and go install from a git URL
	$(TEST) -count 1 -tags dist ./e2e/dist

.releaser/bin/goreleaser:
	@if command -v micromamba >/dev/null; then \
		micromamba create -y -q -p "$(CURDIR)/.releaser" -c conda-forge "goreleaser>=2.11,<3"; \
	else \
		GOBIN="$(CURDIR)/.releaser/bin" go install github.com/goreleaser/goreleaser/v2@v2.17; \
	fi

servers: ## Install the programs of Postgres and Redis if they are missing or too old
	@sh scripts/install-servers.sh

test-servers: ## Install those, PgBouncer, nginx, promtool and wget
	@sh scripts/install-servers.sh tests && sh scripts/install-servers.sh neighbours

browser: ## Install Chromium, Python and axe-core if they are missing
	@sh scripts/install-browser.sh

tools: test-servers browser $(LINT) ## Install all that the checks need

test: test-servers ## Run every test
	$(TEST) $(TESTED)

browser-test: servers browser ## Test the web page in headless Chromium, which it installs; SHOTS names a folder for pictures
	$(TEST) -parallel 3 -tags browser ./e2e/browser $(if $(SHOTS),-screenshots $(abspath $(SHOTS)))

race: test-servers ## Run the concurrent packages' tests under the race detector
	GORACE=atexit_sleep_ms=0 $(TEST) $(RACE) -skip '$(SLOW_UNDER_RACE)' $(CONCURRENT) ./cmd/... ./solver

upgrade-test: test-servers ## Test against the released commits, built from the git history
	$(TEST) -tags released ./e2e/upgrade

# Analysing is faster with more memory.
lint: export GOGC := 400

lint: $(LINT) ## Check format, vet and lint
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "not formatted: $$unformatted"; exit 1; }
	go vet -tags browser,dist,released,record ./...
	go vet -C $(ASM) ./...
	$(LINT) run ./...
	cd $(ASM) && $(abspath $(LINT)) run ./...

.tools/bin/golangci-lint:
	@if command -v micromamba >/dev/null; then \
		micromamba create -y -q -p "$(CURDIR)/.tools" -c conda-forge "golangci-lint=$(LINT_VERSION)"; \
	else \
		GOBIN="$(CURDIR)/.tools/bin" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION); \
	fi

generate: servers ## Regenerate the assembly and schema.sql
	go generate ./...
	$(TEST) ./migrations -run SchemaSQL -update

generated: ## Fail if the assembly or go.mod is out of date; a test does that for schema.sql
	go generate ./...
	git diff --exit-code -- 'solver/internal/*/loops_amd64.*'
	go mod tidy -diff

cross: ## Compile for Arm, and without assembly; a test checks the types of both
	GOOS=linux GOARCH=arm64 go build ./...
	GOOS=darwin GOARCH=arm64 go build ./...
	go build -tags purego ./...

thorough: ## Run the slow comparisons of the ways to count a tile
	go test ./solver/internal/colorsplit -timeout 30m -thorough

arm: ## Run the solver's tests for linux/arm64 under qemu-user
	GOARCH=arm64 go test -exec qemu-aarch64 ./solver/... ./internal/storage/chunk

fuzz: ## Fuzz each reader for half a minute
	for package in storage/chunk format/problemfile format/solutionfile format/ledgerfile; do go test ./internal/$$package -run '^$$' -fuzz . -fuzztime 30s || exit; done

faults: test-servers ## The long fault test
	go test ./e2e -run TestFaults -v -timeout 2h -faults $(FAULTS) -seed $(SEED)

bench: test-servers ## Measure what docs/performance.md reports; BENCH picks some
	go test -tags released -p 1 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 1x -timeout 3h ./solver ./internal/jobs ./e2e/...
