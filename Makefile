# The everyday commands.  CMake does the work; CONFIGURE passes it options when a folder is first
# built, as in
#   make BUILD=build-asan CONFIGURE=-DWAVEC_SANITIZE=ON test
# Only `example` and `test` install packages.  The others name what is missing.
BUILD ?= build
PREFIX ?= /usr/local
CONFIGURE ?=

install_packages = scripts/install-packages.sh
need_packages = scripts/install-packages.sh --check
quick_options = -DWAVEC_TUNED=OFF -DCMAKE_BUILD_TYPE=Quick -DCMAKE_C_FLAGS=-O1 $(CONFIGURE)
arm_libraries = $(abspath $(BUILD)-aarch64/libraries)
MAKEFLAGS += --no-print-directory

.PHONY: all quick example test test-gpu test-packages test-clang test-aarch64 install deb bench budget lint \
	format clean

all: $(BUILD)/build.ninja
	@cmake --build $(BUILD)

# Tools and libraries need not be Debian's, so its packages are looked at only after a failure.
$(BUILD)/build.ninja:
	@cmake -S . -B $(BUILD) -G Ninja $(CONFIGURE) || \
		{ rm -f $(BUILD)/CMakeCache.txt; $(need_packages) build; exit 1; }

quick:
	@$(MAKE) BUILD=$(BUILD)-quick CONFIGURE="$(quick_options)"

example:
	@$(install_packages) build
	@$(MAKE) all
	$(BUILD)/wavec compile -mcpu=gfx1200 examples/collatz.ll -o $(BUILD)/collatz.hsaco
	$(BUILD)/wavec run $(BUILD)/collatz.hsaco --kernel collatz --grid 4 --workgroup 4 \
		--arg list:u32:1,6,7,27 --arg print:u32:4

test:
	@$(install_packages) build test
	@$(MAKE) all
	@cmake --build $(BUILD) --target unit_tests
	@ctest --test-dir $(BUILD) --output-on-failure --parallel $$(nproc)

# Without AMD's driver, the simulator stands in for the GPU.
test-gpu: all
	@$(need_packages) test
	$(if $(wildcard /dev/kfd),,$(BUILD)/wavec exec --checks=none --stack=131072 --) \
		python3 tests/random/gpu.py --build $(BUILD)

test-packages: all
	@$(need_packages) test packages
	@scripts/conda-environment.sh --check python $(BUILD)
	@cmake --build $(BUILD) --target test_packages

test-clang: all
	@$(need_packages) clang
	@$(MAKE) BUILD=$(BUILD)-clang CONFIGURE="-DCMAKE_C_COMPILER=clang-22 $(quick_options)"
	@cmake --build $(BUILD)-clang --target unit_tests bench_library
	tests/same_output.py $(BUILD)/wavec $(BUILD)-clang/wavec

test-aarch64: all
	@$(need_packages) aarch64
	@scripts/unpack-libraries.sh arm64 $(arm_libraries)
	@$(MAKE) BUILD=$(BUILD)-aarch64 CONFIGURE="--toolchain cmake/aarch64.cmake \
		-DCMAKE_PREFIX_PATH=$(arm_libraries)/usr $(quick_options)"
	tests/same_output.py $(BUILD)/wavec qemu-aarch64 $(BUILD)-aarch64/wavec

deb: all
	@$(need_packages) deb
	@cmake --build $(BUILD) --target package

install: all
	cmake --install $(BUILD) --prefix $(PREFIX)

bench: all
	@$(need_packages) test
	@cmake --build $(BUILD) --target bench_library
	@$(need_packages) bench
	python3 bench/hip_build.py --wavec $(BUILD)/wavec
	@scripts/conda-environment.sh --check python $(BUILD)
	@mkdir -p $(BUILD)/package && cp -r python/wavec $(BUILD)/package && \
		cp $(BUILD)/libwavec.so $(BUILD)/package/wavec
	PYTHONPATH=$(BUILD)/package $(BUILD)/python-env/bin/python -B bench/triton_compile.py
	python3 bench/compile_time.py --build $(BUILD) --chart docs/compile-time.svg

budget: all
	@$(need_packages) budget
	python3 bench/budget.py --wavec $(BUILD)/wavec

lint: all
	@$(need_packages) test lint
	@scripts/lint.sh $(BUILD) $(FILES)

format:
	git ls-files '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf $(BUILD) $(BUILD)-quick $(BUILD)-clang $(BUILD)-aarch64
