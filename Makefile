# Set these on the command line: make dist PLATFORMS=linux/amd64 DIST=/somewhere
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST = dist
NOTEBOOKS = $(wildcard notebooks/*.ipynb)

# The packages in which threads meet.
RACE = ./kernel ./internal/cgt/form/... ./internal/cgt/universe/... ./internal/cgt/ruleset/... ./internal/cgt/census/...
# Their slow tests that use one thread, where the race detector has nothing to find.
ONE_THREAD = TestTheSieveMeets|TestShortcutsAgree

# The settings of the released binary. Tests and checks share them, so that each package compiles once.
RELEASE = CGO_ENABLED=0 GOFLAGS="$$(go env GOFLAGS) -trimpath"

.PHONY: build lab test race-engine race-language lint dist bench notebooks docs screenshot clean

build:
	$(RELEASE) go build -o misere .

lab: build
	./misere install
	scripts/with lab jupyter lab notebooks/tour.ipynb $(LAB_FLAGS)

test:
	scripts/system-packages
	$(RELEASE) MISERE_REQUIRE_TOOLS=1 scripts/with jupyter go test -count=1 -timeout 20m ./...
	$(MAKE) race-language race-engine

race-engine:
	go test -race -short $(RACE) -skip '$(ONE_THREAD)'

race-language:
	go test -race ./internal/lang -run 'Interrupt|Progress|MemoryLimit|Collection|Panic'

# ./kernel and ./install hold what differs on Windows.
lint:
	$(RELEASE) go vet ./...
	$(RELEASE) GOOS=windows go vet ./kernel ./install
	$(RELEASE) scripts/with linter golangci-lint run

dist:
	go run ./internal/dist "$(DIST)" $(PLATFORMS)

bench:
	go run ./internal/bench
	MISERE_REQUIRE_TOOLS=1 scripts/with jupyter go test -p 1 -timeout 30m ./... -run '^$$' -bench . -benchtime 1x

notebooks: build
	set -e; for notebook in $(NOTEBOOKS); do ./misere run "$$notebook" -o "$$notebook"; done

docs:
	go generate ./...

screenshot:
	scripts/with lab go run ./e2e/screenshot -trusted -width 1000 -height 560 -at 'S = simplest' -o docs/screenshot.png notebooks/tour.ipynb

clean:
	rm -rf misere dist .tools
