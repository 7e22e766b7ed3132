cmake_minimum_required(VERSION 3.20)
project(wavec VERSION 0.1.0 LANGUAGES C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Werror)

file(GLOB library_sources CONFIGURE_DEPENDS src/*/*.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(gen|cli)/")
add_library(wavec_objects OBJECT ${library_sources})
target_include_directories(wavec_objects PUBLIC include src ${PROJECT_BINARY_DIR}/generated)
