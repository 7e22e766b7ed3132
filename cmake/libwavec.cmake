# libwavec.so and libwavec.a, which both export only wavec_*.
add_library(wavec_shared SHARED)
target_link_libraries(wavec_shared
    PRIVATE wavec_objects ${YAML_LIBRARY} ${ZSTD_LIBRARY} ${MSGPACK_LIBRARY} Threads::Threads m)
set_target_properties(wavec_shared PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME wavec VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

# An archive has no visibility, so its objects become one in which hidden symbols are local.
add_custom_command(OUTPUT libwavec.o
    COMMAND ${CMAKE_LINKER} -r -o libwavec.o $<TARGET_OBJECTS:wavec_objects>
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden libwavec.o
    DEPENDS wavec_objects $<TARGET_OBJECTS:wavec_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
add_library(wavec_static STATIC libwavec.o)
set_target_properties(wavec_static PROPERTIES OUTPUT_NAME wavec LINKER_LANGUAGE C)
