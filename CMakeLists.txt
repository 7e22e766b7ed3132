# Builds the wavec command and libwavec.  Sources and tests are found by glob.
cmake_minimum_required(VERSION 3.20)
project(wavec VERSION 0.1.0 LANGUAGES C
    DESCRIPTION "Compiler, assembler, linker and simulator for AMD GPUs")

option(WAVEC_TUNED "Optimise by a profile and across files; the build takes longer" ON)
option(WAVEC_WERROR "Treat warnings as errors, as CI does" OFF)
set(WAVEC_SANITIZE OFF CACHE STRING "ON for ASan and UBSan, or thread for TSan")
option(WAVEC_FUZZ "Build the libFuzzer targets too; needs clang" OFF)

set(CMAKE_INSTALL_LIBDIR lib)
include(GNUInstallDirs)
if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8 OR CMAKE_C_BYTE_ORDER STREQUAL BIG_ENDIAN)
    message(FATAL_ERROR "wavec needs a 64-bit little-endian host")
endif()
include(cmake/compiler.cmake)
include(cmake/isa.cmake)

find_package(Threads REQUIRED)
find_library(YAML_ARCHIVE libyaml.a REQUIRED)
find_library(MSGPACK_ARCHIVE NAMES libmsgpack-c.a libmsgpackc.a REQUIRED)
find_library(ZSTD_ARCHIVE libzstd.a REQUIRED)
find_library(JANSSON_ARCHIVE libjansson.a REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_library(MSGPACK_LIBRARY NAMES msgpack-c msgpackc REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
foreach(name yaml msgpack zstd jansson)
    find_path(${name}_headers ${name}.h REQUIRED)
    include_directories(SYSTEM ${${name}_headers})
endforeach()

set(library_archives ${YAML_ARCHIVE} ${MSGPACK_ARCHIVE} ${ZSTD_ARCHIVE} Threads::Threads m)
set(library_includes ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
    ${PROJECT_BINARY_DIR}/generated)
file(GLOB command_sources CONFIGURE_DEPENDS src/cli/*.c)
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS src/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(gen|cli|hip)/[^/]*$")
set_source_files_properties(src/api/context.c PROPERTIES
    COMPILE_DEFINITIONS WAVEC_VERSION="${PROJECT_VERSION}")

function(wavec_add_objects name)
    add_library(${name} OBJECT ${ARGN})
    target_include_directories(${name} PUBLIC ${library_includes})
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
    add_dependencies(${name} wavec_isa_tables)
endfunction()

# One set of objects serves the command, the tests and both forms of libwavec.
# Tuning runs what it builds, so a cross build goes without.
if(WAVEC_TUNED AND CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_C_COMPILER_VERSION VERSION_GREATER_EQUAL 10
   AND NOT CMAKE_CROSSCOMPILING AND NOT WAVEC_SANITIZE AND NOT CMAKE_BUILD_TYPE STREQUAL Debug)
    include(cmake/tuning.cmake)
else()
    wavec_add_objects(wavec_objects ${library_sources})
endif()

# Every internal symbol, for the command and the unit tests.
add_library(wavec_internal STATIC)
set_target_properties(wavec_internal PROPERTIES LINKER_LANGUAGE C)
target_link_libraries(wavec_internal PUBLIC wavec_objects ${library_archives})

add_executable(wavec ${command_sources})
target_link_libraries(wavec PRIVATE wavec_internal ${JANSSON_ARCHIVE})
if(NOT WAVEC_SANITIZE)
    # With nothing to load or relocate, a process starts in a fraction of a millisecond.
    target_link_options(wavec PRIVATE -static -no-pie)
endif()
# Linux caches a file in pieces as large as the writes that made it.  The linker's are small, so
# until it is copied, as installing does, the command is a tenth slower on a small module.
add_custom_command(TARGET wavec POST_BUILD
    COMMAND cp wavec wavec.copy
    COMMAND mv wavec.copy wavec
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec wavec-llc
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec wavec-lld
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec wavec-mc)

include(cmake/libwavec.cmake)
include(cmake/hip.cmake)
if(SKBUILD)
    include(cmake/wheel.cmake)
else()
    include(cmake/install.cmake)
    include(cmake/deb.cmake)
endif()
include(cmake/tests.cmake)
