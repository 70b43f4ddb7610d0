# Set these on the command line: make dist PLATFORMS=linux/amd64 DIST=/somewhere
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST = dist
NOTEBOOKS = $(wildcard notebooks/*.ipynb)

# The packages in which threads meet.
RACE = ./kernel ./internal/cgt/form/... ./internal/cgt/universe/... ./internal/cgt/ruleset/... ./internal/cgt/census/...

.PHONY: build lab test lint dist bench notebooks docs screenshot clean

build:
	CGO_ENABLED=0 go build -trimpath -o misere .

lab: build
	./misere install
	scripts/with lab jupyter lab notebooks/tour.ipynb $(LAB_FLAGS)

test:
	scripts/system-packages
	MISERE_REQUIRE_TOOLS=1 scripts/with jupyter go test -count=1 -timeout 20m ./...
	go test -race -short $(RACE)
	go test -race ./internal/lang -run 'Interrupt|Progress|MemoryLimit|Collection|Panic'

lint:
	go vet ./...
	scripts/with linter golangci-lint run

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
