# The everyday commands.  CMake does the work; CONFIGURE passes it options, as in
#   make BUILD=build-asan CONFIGURE=-DWAVEC_SANITIZE=ON test
BUILD ?= build
PREFIX ?= /usr/local
CONFIGURE ?=

.PHONY: all example test test-packages install deb bench budget lint format clean

all: $(BUILD)/build.ninja
	@cmake --build $(BUILD)

$(BUILD)/build.ninja:
	@scripts/install-packages.sh build
	cmake -S . -B $(BUILD) -G Ninja $(CONFIGURE)

example: all
	$(BUILD)/wavec compile -mcpu=gfx1200 examples/collatz.ll -o $(BUILD)/collatz.hsaco
	$(BUILD)/wavec run $(BUILD)/collatz.hsaco --kernel collatz --grid 4 --workgroup 4 \
		--arg list:u32:1,6,7,27 --arg print:u32:4

test: all
	@scripts/install-packages.sh test
	@cmake --build $(BUILD) --target unit_tests
	@ctest --test-dir $(BUILD) --output-on-failure --parallel $$(nproc)

test-packages: all
	@scripts/install-packages.sh test packages
	@scripts/python-environment.sh $(BUILD)/python-env
	@cmake --build $(BUILD) --target test_packages

deb: all
	@scripts/install-packages.sh deb
	@cmake --build $(BUILD) --target package

install: all
	cmake --install $(BUILD) --prefix $(PREFIX)

bench: all
	@scripts/install-packages.sh test
	@cmake --build $(BUILD) --target bench_library
	python3 bench/compile_time.py --build $(BUILD) --chart docs/compile-time.svg

budget: all
	@scripts/install-packages.sh budget
	python3 bench/budget.py --wavec $(BUILD)/wavec

lint: all
	@scripts/install-packages.sh test lint
	@scripts/lint.sh $(BUILD) $(FILES)

format:
	git ls-files '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf $(BUILD)
