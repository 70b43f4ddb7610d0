# Set these on the command line: make dist PLATFORMS=linux/amd64 DIST=/somewhere
PLATFORMS = linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64
DIST = dist
SITE = $(DIST)/site
NOTEBOOKS = notebooks
PORT = 0

# The packages in which threads meet.
RACE = ./kernel ./engine $(addprefix ./internal/cgt/,form/... universe/... generated/... ruleset/... census/...)
# Their long tests that run on one thread, and so would only repeat what make test has done.
ONE_THREAD = SmallGeneratorsAreDecided|MoreEffortIsAdvised|DayThreeVerdicts|HugePositionsAskTheHost

# The settings of the released binary. Tests and checks share them, so that each package compiles once.
RELEASE = CGO_ENABLED=0 GOFLAGS="$$(go env GOFLAGS) -trimpath"

GO_TEST = $(RELEASE) MISERE_REQUIRE_TOOLS=1 scripts/with jupyter go test -count=1 -timeout 35m

.PHONY: build lab site serve site-tools jupyter lean publishing system-packages test test-all test-extra race lint lint-go lint-shell lint-web lint-python lint-workflows dist bench notebooks docs screenshot clean

build:
	$(RELEASE) go build -o misere .

# The server's root is the checkout, so that the notebooks' links reach the manual. The settings make its pages open typeset.
lab: build
	./misere install
	scripts/with lab jupyter lab --PDFExporter.template_name=misere --LabApp.default_url=/lab/tree/notebooks/tour.ipynb --LabApp.app_settings_dir=notebooks/.lab $(LAB_FLAGS)

site:
	$(RELEASE) scripts/with site go run ./internal/site build "$(SITE)" "$(NOTEBOOKS)"

# Shows the site as it was last built. The system picks a free port, unless PORT names one.
serve:
	@[ -d "$(SITE)" ] || $(MAKE) site
	$(RELEASE) go run ./internal/site serve "$(SITE)" "$(PORT)"

# Installing is a target of its own, so that it happens once when suites run side by side.
jupyter:
	scripts/with jupyter true

lean:
	scripts/with lean true

publishing:
	scripts/with publishing true

site-tools:
	scripts/with site true

system-packages:
	scripts/system-packages

# Needs only Go and Jupyter, and no root.
test: jupyter
	$(GO_TEST) -skip '^TestExtra' ./...
	@echo 'Left out, and run by `make test-all`: the race detector, and these tests, which are slow or need other programs:'
	@grep -r --include='*_test.go' '^func TestExtra' * | sed -E 's|^(.*)/[^/]*:func ([[:alnum:]_]*).*|    \1: \2|'

test-all: test test-extra race

test-extra: jupyter lean publishing site-tools system-packages
	scripts/with lean env $(GO_TEST) -run '^TestExtra' $$(grep -rl --include='*_test.go' '^func TestExtra' ./* | sed 's|/[^/]*$$||' | sort -u)

race: system-packages
	CGO_ENABLED=1 go test -race -short -timeout 25m -skip '^TestExtra|$(ONE_THREAD)' $(RACE)
	CGO_ENABLED=1 go test -race -short -skip '^TestExtra' -run 'Interrupt|Progress|MemoryLimit|Collection|Panic|ThreadsChange' ./internal/lang ./internal/cgt/quotient

lint: lint-go lint-shell lint-web lint-python lint-workflows

# The packages named hold what differs on other systems.
lint-go:
	$(RELEASE) go vet ./...
	$(RELEASE) GOOS=windows go vet ./kernel ./install ./internal/wholefile
	$(RELEASE) GOOS=darwin go vet ./kernel ./install ./internal/wholefile
	$(RELEASE) GOOS=js GOARCH=wasm go vet ./internal/site/worker ./internal/wholefile
	$(RELEASE) scripts/with linter golangci-lint run

lint-shell: system-packages
	shellcheck .ci/run scripts/* notebooks/sweep/*.sh

lint-web:
	cd internal/lang/explorer && ../../../scripts/with web sh -c 'biome ci --error-on-warnings && tsc'
	cd internal/site/extension && ../../../scripts/with web ../../../scripts/with web-types sh -c 'biome ci --error-on-warnings && tsc'

# actionlint passes the workflows' commands to shellcheck.
lint-workflows: system-packages
	scripts/with actionlint actionlint .github/workflows/*.yml

# Test modules need no annotations, so mypy reads only the helpers beside them.
lint-python:
	scripts/with python sh -c 'ruff check --config python/ruff.toml python e2e/python && ruff format --config python/ruff.toml --check python'
	scripts/with python mypy --strict --python-version 3.10 python/misere
	scripts/with python mypy --strict --exclude /test_ e2e/python

dist:
	go run ./internal/dist "$(DIST)" $(PLATFORMS)

bench: site-tools
	go run ./internal/bench
	MISERE_REQUIRE_TOOLS=1 scripts/with jupyter go test -p 1 -timeout 30m ./... -run '^$$' -bench . -benchtime 1x

notebooks: build
	set -e; for notebook in "$(NOTEBOOKS)"/*.ipynb; do ./misere run "$$notebook" -o "$$notebook"; done

docs:
	go generate ./...

screenshot:
	scripts/with lab go run ./e2e/screenshot -trusted -width 1000 -height 560 -at 'S = simplest' -o docs/screenshot.png notebooks/tour.ipynb

clean:
	rm -rf misere dist .tools .lint-cache
