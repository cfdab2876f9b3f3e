PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin

.PHONY: demo test test-models test-hosts test-openclaw test-faults test-install lint train

demo: .venv/installed
	@PATH="$(BIN):$$PATH" sh examples/demo.sh

test: .venv/installed-dev
	"$(BIN)/pytest" -q -n 2

test-models: .venv/installed-local
	@command -v llama-server >/dev/null || test -d .tools/llama || ! command -v micromamba >/dev/null || \
		micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/llama" --channel conda-forge 'llama.cpp=*=cpu*'
	"$(BIN)/pytest" -q tests/real_models

# The hosts need Node 24: the one on PATH, or else one from conda-forge.
NODE = @node --version 2>/dev/null | grep -q '^v24' || \
	micromamba create --quiet --yes --prefix "$(CURDIR)/.tools/node" --channel conda-forge nodejs=24
HOSTS = @anthropic-ai/claude-code@2.1.358 @openai/codex@0.177.3 @google/gemini-cli@0.72.0 opencode-ai@1.19.5
test-hosts test-openclaw: export PATH := $(CURDIR)/.tools/node/bin:$(CURDIR)/.tools/openclaw/node_modules/.bin:$(PATH)

test-hosts: .venv/installed-dev
	$(NODE)
	@test "$$(cat .tools/hosts/pinned 2>/dev/null)" = "$(HOSTS)" || { \
		npm install --prefix .tools/hosts --ignore-scripts --no-audit --no-fund $(HOSTS) && \
		echo "$(HOSTS)" > .tools/hosts/pinned; }
	"$(BIN)/pytest" -q tests/real_hosts/test_hosts.py

test-openclaw: .venv/installed-dev
	$(NODE)
	@test -d .tools/openclaw/node_modules/openclaw || { \
		npm install --prefix .tools/openclaw --ignore-scripts --no-audit --no-fund openclaw@2026.9.6 && \
		npm rebuild --prefix .tools/openclaw openclaw; }
	"$(BIN)/pytest" -q tests/real_openclaw/test_gateway.py

test-faults: .venv/installed-dev
	FAULT_KILLS=200 FAULT_SEEDS=30 "$(BIN)/pytest" -q -n 2 tests/faults tests/history

# Name more interpreters with PYTHONS="python3.11 python3.13".
test-install: .venv/installed
	sh tests/check_install.sh $(or $(PYTHONS),$(PYTHON))

lint: .venv/installed-dev
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache

# The two variables stop glibc from handing each step's memory back to the system.
train: .tools/train/installed
	MALLOC_TRIM_THRESHOLD_=4000000000 MALLOC_MMAP_THRESHOLD_=1000000000 .tools/train/bin/python training/train.py

.tools/train/installed: training/requirements.txt
	$(PYTHON) -m venv .tools/train
	.tools/train/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	"$(BIN)/pip" install --quiet --disable-pip-version-check -e .
	"$(BIN)/python" -m compileall -q vaultmem
	@touch $@

.venv/installed-dev: .venv/installed
	"$(BIN)/pip" install --quiet --disable-pip-version-check -e '.[dev]'
	@touch $@

# Built by GCC 12 for a processor with AMX, llama.cpp dies of an illegal instruction on quantised weights.
NO_AMX := $(shell grep -qs amx_int8 /proc/cpuinfo && echo -DCMAKE_C_FLAGS=-mno-amx-int8 -DCMAKE_CXX_FLAGS=-mno-amx-int8)

# This compiles llama.cpp, which takes many minutes the first time.
.venv/installed-local: .venv/installed-dev
	CMAKE_ARGS="-DLLAVA_BUILD=OFF -DLLAMA_BUILD_COMMON=OFF $(NO_AMX) $$CMAKE_ARGS" "$(BIN)/pip" install --quiet --disable-pip-version-check -e '.[local]'
	@touch $@
