# The tests: a cmocka program for each tests/unit/*.c, the lit suite, some random programs,
# and the include rules.
enable_testing()
add_custom_target(unit_tests)

file(GLOB unit_sources CONFIGURE_DEPENDS tests/unit/*.c)
foreach(source ${unit_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(unit_${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(unit_${name} PRIVATE wavec_internal cmocka)
    set_target_properties(unit_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    add_dependencies(unit_tests unit_${name})
    add_test(NAME unit/${name} COMMAND unit_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(unit/${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=allocator_may_return_null=1)
endforeach()
foreach(function malloc calloc realloc aligned_alloc strdup free)
    target_link_options(unit_allocations PRIVATE LINKER:--wrap=${function})
endforeach()

if(WAVEC_FUZZ)
    add_executable(fuzzer tests/fuzz/targets.c tests/fuzz/mutator.c)
    target_link_libraries(fuzzer PRIVATE wavec_internal -fsanitize=fuzzer)
endif()

add_executable(bench_library EXCLUDE_FROM_ALL bench/library.c)
target_link_libraries(bench_library PRIVATE wavec_internal)

set(LLVM_TOOLS /usr/lib/llvm-22/bin CACHE PATH "lit, FileCheck and the tools that serve as oracles")
target_compile_definitions(unit_allocations PRIVATE LLVM_TOOLS="${LLVM_TOOLS}")
add_test(NAME lit COMMAND ${LLVM_TOOLS}/lit --succinct --verbose
    --param build=${PROJECT_BINARY_DIR} --param llvm=${LLVM_TOOLS} ${PROJECT_SOURCE_DIR}/tests/lit)
add_test(NAME random COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/random/campaign.py
    --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS} --count 150 --targets 3)
add_test(NAME rules COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/random/campaign.py
    --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS} --rules --count 75 --targets 2)
add_test(NAME random-shaders COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/random/shaders.py
    --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS})
# Python cannot load a library that was built with sanitizers.
if(NOT WAVEC_SANITIZE)
    add_test(NAME gpu COMMAND wavec exec --checks=none --stack=131072 -- python3
        ${PROJECT_SOURCE_DIR}/tests/random/gpu.py --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS}
        --count 3 --every 10)
endif()
add_test(NAME messages COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/random/messages.py
    --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS})
add_test(NAME edges COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/edges/edges.py
    --build ${PROJECT_BINARY_DIR} --llvm ${LLVM_TOOLS} --every 80)
add_test(NAME rounding COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/edges/rounding.py
    --build ${PROJECT_BINARY_DIR})
add_test(NAME layers COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/layers.py)
add_test(NAME argument-order COMMAND python3 ${PROJECT_SOURCE_DIR}/tests/argument_order.py)

# `make test-packages`: the slower tests, of what users install.
add_custom_target(test_packages
    COMMAND ${LLVM_TOOLS}/lit --verbose --param build=${PROJECT_BINARY_DIR}
        --param llvm=${LLVM_TOOLS} ${PROJECT_SOURCE_DIR}/tests/packages
    USES_TERMINAL)
