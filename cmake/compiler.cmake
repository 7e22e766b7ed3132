# Compiler and linker flags for everything in the project.
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    add_compile_options(-O2 -g1)
endif()

add_compile_definitions(_GNU_SOURCE)
# No contraction: folded and simulated arithmetic must round the same on every host.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off -ffunction-sections -fdata-sections)
if(WAVEC_WERROR)
    add_compile_options(-Werror)
endif()
add_link_options(LINKER:--gc-sections)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_C_COMPILER_ID STREQUAL GNU)
    # Generic tuning clears an instruction-sized struct with `rep stos`, which is slow to start.
    add_compile_options(-mpopcnt -mtune=skylake)
elseif(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # A char is signed on x86-64, where wavec is tested most, and unsigned on Arm, POWER and RISC-V.
    add_compile_options(-fsigned-char)
endif()
if(WAVEC_SANITIZE STREQUAL thread)
    add_compile_options(-O1 -fsanitize=thread)
    add_link_options(-fsanitize=thread)
    # gcc 12 then takes the return of a small struct for an overflow of its first member.
    add_compile_options($<$<C_COMPILER_ID:GNU>:-Wno-stringop-overflow>)
elseif(WAVEC_SANITIZE)
    add_compile_definitions(WAVEC_SEPARATE_ALLOCATIONS=1)
    add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()
if(WAVEC_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # Relative paths let clones in different folders share one cache.
    set(CMAKE_C_COMPILER_LAUNCHER
        env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
endif()
