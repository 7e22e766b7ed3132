# The library of the Python package.  It holds the libraries that it uses, hidden, so that a wheel
# needs only the C library.
add_library(wavec_python MODULE)
target_link_libraries(wavec_python
    PRIVATE wavec_objects ${YAML_ARCHIVE} ${MSGPACK_ARCHIVE} ${ZSTD_ARCHIVE} Threads::Threads m)
target_link_options(wavec_python PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
set_target_properties(wavec_python PROPERTIES
    LINKER_LANGUAGE C OUTPUT_NAME wavec LIBRARY_OUTPUT_DIRECTORY python)
install(TARGETS wavec_python DESTINATION wavec)

# The command, for `wavec exec`, with the HIP runtime where it looks for it.
install(TARGETS wavec DESTINATION ${SKBUILD_SCRIPTS_DIR})
install(TARGETS wavec_hip DESTINATION ${SKBUILD_DATA_DIR}/lib/wavec)
