# A project that uses an installed wavec:
#
#   cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=$HOME/.local
#   cmake --build build-examples
cmake_minimum_required(VERSION 3.20)
project(wavec_examples LANGUAGES C)
find_package(wavec 0.1 REQUIRED)

add_executable(embed embed.c)
target_link_libraries(embed PRIVATE wavec::wavec)

add_executable(embed_static embed.c)
target_link_libraries(embed_static PRIVATE wavec::static)

add_custom_command(OUTPUT collatz.hsaco
    COMMAND wavec::command compile -mcpu=gfx1200 ${PROJECT_SOURCE_DIR}/collatz.ll -MD
        -o collatz.hsaco
    DEPFILE collatz.d)
add_custom_target(kernels ALL DEPENDS collatz.hsaco)
