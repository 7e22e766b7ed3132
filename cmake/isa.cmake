# Builds the table generator and runs it.  The target wavec_isa_tables writes opcodes.h,
# processors.h and tables.inc into generated/isa/.

file(GLOB isa_generator_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/gen/isa_*.c)
file(GLOB isa_tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/isa/tables/*.txt)
set(isa_processors ${PROJECT_SOURCE_DIR}/src/isa/tables/processors.txt)
list(REMOVE_ITEM isa_tables ${isa_processors})
set(isa_base_sources arena.c job.c names.c str.c vec.c)
list(TRANSFORM isa_base_sources PREPEND ${PROJECT_SOURCE_DIR}/src/base/)

add_executable(wavec_isa_generator ${isa_generator_sources} ${isa_base_sources})
target_include_directories(wavec_isa_generator PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(wavec_isa_generator PRIVATE m)

set(isa_output ${PROJECT_BINARY_DIR}/generated/isa)
set(isa_generated ${isa_output}/opcodes.h ${isa_output}/processors.h ${isa_output}/tables.inc)
add_custom_command(
    OUTPUT ${isa_generated}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${isa_output}
    COMMAND wavec_isa_generator ${isa_output} ${isa_processors} ${isa_tables}
    DEPENDS wavec_isa_generator ${isa_processors} ${isa_tables}
    COMMENT "Generating the instruction tables"
    VERBATIM)
add_custom_target(wavec_isa_tables DEPENDS ${isa_generated})
