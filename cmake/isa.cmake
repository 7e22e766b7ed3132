# Builds the table generator and runs it.  The target wavec_isa_tables writes opcodes.h,
# processors.h and tables.inc into generated/isa/.

file(GLOB isa_generator_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/gen/isa_*.c)
file(GLOB isa_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/isa/tables/*.txt)
set(isa_processors ${PROJECT_SOURCE_DIR}/src/isa/tables/processors.txt)
list(REMOVE_ITEM isa_tables ${isa_processors})
set(isa_base_sources arena.c job.c names.c str.c vec.c)
list(TRANSFORM isa_base_sources PREPEND ${PROJECT_SOURCE_DIR}/src/base/)

if(CMAKE_CROSSCOMPILING)
    # The generator runs on the build machine, so that machine's own compiler builds it.
    set(WAVEC_BUILD_CC cc CACHE STRING "In a cross build, the C compiler for the build machine")
    set(isa_generator ${PROJECT_BINARY_DIR}/wavec_isa_generator)
    file(GLOB isa_generator_headers ${PROJECT_SOURCE_DIR}/src/gen/*.h ${PROJECT_SOURCE_DIR}/src/base/*.h)
    add_custom_command(OUTPUT ${isa_generator}
        COMMAND ${WAVEC_BUILD_CC} -std=gnu11 -D_GNU_SOURCE -fsigned-char -I${PROJECT_SOURCE_DIR}/src
                ${isa_generator_sources} ${isa_base_sources} -lm -o ${isa_generator}
        DEPENDS ${isa_generator_sources} ${isa_base_sources} ${isa_generator_headers}
        COMMENT "Building the table generator for the build machine"
        VERBATIM)
else()
    set(isa_generator wavec_isa_generator)
    add_executable(${isa_generator} ${isa_generator_sources} ${isa_base_sources})
    target_include_directories(${isa_generator} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(${isa_generator} PRIVATE m)
endif()

set(isa_output ${PROJECT_BINARY_DIR}/generated/isa)
set(isa_generated ${isa_output}/opcodes.h ${isa_output}/processors.h ${isa_output}/tables.inc)
add_custom_command(
    OUTPUT ${isa_generated}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${isa_output}
    COMMAND ${isa_generator} ${isa_output} ${isa_processors} ${isa_tables}
    DEPENDS ${isa_generator} ${isa_processors} ${isa_tables}
    COMMENT "Generating the instruction tables"
    VERBATIM)
add_custom_target(wavec_isa_tables DEPENDS ${isa_generated})
