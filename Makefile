# One set of build settings, so that everything shares one build cache. Debug information would be stripped anyway.
export CGO_ENABLED := 0
export GOFLAGS := -buildvcs=false -trimpath -gcflags=all=-dwarf=false
export GOWORK := off
# RUN is a regular expression, in which make must not expand $.
override RUN := $(value RUN)
export RUN

DEV := go run ./hack/dev
# The vet target checks everything. Here it would analyse each dependency a second time.
TEST := go test -vet=off
# The compiler is much quicker if it collects garbage only near a limit.
HURRIED := GOGC=off GOMEMLIMIT=1GiB
VET := $(HURRIED) go vet -tags e2e,dist,consumers,chaos,series,upstream,ask,stock,fleet

.NOTPARALLEL:
.PHONY: $(shell sed -n 's/^\([a-z0-9-]*\):.*/\1/p' Makefile)

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / {printf "  %-18s%s\n", $$1, $$2}' Makefile

demo: ## Start a cluster, run the examples of the condition and print the verdicts
	@echo "==> [1/7] Compiling the first tools"
	@go run ./hack/demo
up: ## Start a cluster to play in; NODES=3, KUBELET=stock,patched and OFFLINE=1 change it
	@$(DEV) $@
reload: ## Put a newly built kubelet into the running clusters
	@$(DEV) $@
down: ## Remove the project's clusters
	@$(DEV) $@
bench: ## Run the benchmarks
	@go run ./test/bench
	@go run ./internal/dev/docgen
evidence: ## Regenerate kep/evidence.md from a live run
	@go run ./test/evidence
	@go run ./internal/dev/docgen
compare: ## Regenerate docs/comparison.md: kubectl why beside kubectl's own commands and kstatus
	@go run ./test/compare

# Each of these two outages keeps the whole suite waiting for minutes.
test: SKIP := TestAPIServerOutage|TestPullsOnTheStockKubelet/several_images_fail
test: test-unit test-sim e2e ## Run the unit tests, the simulation, and e2e without its two longest outages
test-all: test-race test-sim e2e vet-macos test-upstream test-ask test-dist ## Run all of those with the race detector, and the slower checks that a release needs
test-unit: ## Run the unit tests
	$(HURRIED) $(TEST) -run "$$RUN" ./...
# Go 1.26's race detector can crash when two threads fire timers in one synctest bubble. It finds races on one thread too.
test-race: ## Run them with the race detector
	@$(DEV) need-gcc
	CGO_ENABLED=1 $(HURRIED) $(TEST) -timeout 30m -race -cpu 1 -run "$$RUN" ./...
test-sim: ## Play histories of a model cluster through the controller's plan; HISTORIES= says how many
	$(TEST) -v -count=1 -run TestSimulation ./internal/controller/plan -histories $${HISTORIES:-20000}
test-upstream: ## Run upstream's tests of the patched packages, and check what we foresee of its Job controller
	@$(DEV) $@
	$(TEST) -tags upstream -run "$$RUN" ./internal/controller/jobrules
test-dist: ## Check the archives, the upstream series and the node image with plain kind
	$(TEST) -tags dist -count=1 -timeout 60m -run "$$RUN" ./test/dist
e2e: ## Run the end-to-end tests; RUN=regexp picks some, KEEP=1 keeps and reuses the cluster
	@[ "$$KEEP" = 1 ] || $(DEV) node-image
	$(TEST) -tags e2e -count=1 -timeout 60m -parallel 64 -run "$$RUN" -skip "$(SKIP)" ./test/e2e
test-ask: ## Run every example, a restart and an outage on a kubelet built from the ask alone
	$(TEST) -tags e2e,ask -count=1 -timeout 60m -parallel 64 -run "TestTheAsk/$$RUN" ./test/e2e
# That Kubernetes needs a newer Go, which the go command then downloads.
test-next e2e-next: export GOTOOLCHAIN := auto
test-next: ## Apply the ask to the next Kubernetes, build its kubelet, and run the unit tests of what it touches
	@$(DEV) $@
e2e-next: ## Run the ask's own errors on that kubelet
	$(TEST) -v -tags e2e,ask -count=1 -timeout 60m -run TestOnTheNextKubernetes ./test/e2e
test-node: ## Run the ask's specs in upstream's node e2e suite, on that kubelet
	$(TEST) -v -tags e2e,ask -count=1 -timeout 90m -run TestUpstreamsNodeSuite ./test/e2e
test-consumers: ## Install the chart, and run Kueue, JobSet, Tekton, the descheduler and Helm against stuck work; RUN=Kueue picks one
	$(TEST) -v -tags e2e,consumers -count=1 -timeout 90m -run "TestConsumers/$$RUN" ./test/e2e
test-chaos: ## Run 210 Jobs while nodes, the API server and the controller fail; SEEDS='1 2' picks the runs
	$(TEST) -v -tags e2e,chaos -count=1 -timeout 180m -run TestChaos ./test/e2e
STOCK := $(TEST) -v -tags e2e,stock -count=1 -timeout 60m ./test/e2e
test-stock: ## Time the endings of stuck Jobs on a stock kubelet, with default settings
	$(STOCK) -run "$${RUN:-TestStock(Defaults|Behind)}"
test-old: ## Run those, the pulls and the examples on Kubernetes 1.30; KUBERNETES=1.34 picks another
	KUBERNETES=$${KUBERNETES:-1.30} $(STOCK) -run "$${RUN:-TestStock(Defaults|Behind)|TestOld|TestPullsOnTheStockKubelet}"
test-autoscaler: ## Run Jobs under Karpenter, on nodes that KWOK simulates
	$(TEST) -v -tags fleet -count=1 -timeout 60m -parallel 8 -run "TestAutoscaler/$$RUN" ./test/fleet
test-scale: ## Measure the controller among 500 and 5,000 such nodes; NODES='200 2000' picks other sizes
	$(TEST) -v -tags fleet -count=1 -timeout 120m -run TestScale ./test/fleet
test-series: ## Build and test each commit of the upstream series, and run upstream's checks on it
	$(TEST) -v -tags series -count=1 -timeout 180m -run "$$RUN" ./test/series
test-alerts: ## Test the alert rules with promtool
	@$(DEV) $@
test-docker: ## As root: run the demo and e2e on a Docker engine of our own, as another user; TARGETS= picks others
	@$(DEV) $@

verify: export GOGC := off
verify: export GOMEMLIMIT := 1GiB
verify: verify-patches verify-generated vet lint ## Check patches and generated files, vet and lint
verify-patches:
	@$(DEV) $@
verify-generated:
	go run ./internal/dev/docgen -check
vet: ## Run go vet
	GOOS=linux $(VET) ./...
vet-macos: ## Check that everything also compiles for macOS
	@# Only the types are wanted of this build, so it is not optimised.
	GOOS=darwin $(VET) -gcflags='all=-dwarf=false -N -l' ./...
lint: ## Run golangci-lint
	@$(DEV) $@
generate: ## Regenerate the generated parts of the docs and the chart
	go run ./internal/dev/docgen

build: ## Build kubectl-why and podstartup-controller into _output/bin
	@$(DEV) $@
kubelet: ## Build the patched kubelet into _output/bin
	@$(DEV) $@
node-image: ## Build the kind node image
	@$(DEV) $@
controller-image: ## Build the controller's image as an archive
	@$(DEV) $@
dist: ## Write release archives to _output/dist; DIST_OS= and DIST_ARCH= choose the platforms
	@$(DEV) $@

tree: ## Put the patched Kubernetes sources in _output/kubernetes
	@$(DEV) $@
patches: ## Save edits in that tree as patches; PATCH=name takes files that no patch owns
	@$(DEV) $@
rebase: ## Apply what fits of the patches to a newly pinned Kubernetes
	@$(DEV) $@
upstream-patch: ## Write the series for kubernetes/kubernetes to _output/upstream
	@$(DEV) $@
