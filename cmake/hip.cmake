# The stand-in for HIP's runtime, which `wavec exec` shows to a program as libamdhip64.  Its own name
# and folder keep it from shadowing the real one.  It holds its part of libwavec, hidden.
file(GLOB hip_sources CONFIGURE_DEPENDS src/hip/*.c)
add_library(wavec_hip MODULE ${hip_sources})
if(SKBUILD)
    target_link_libraries(wavec_hip PRIVATE ${YAML_ARCHIVE} ${MSGPACK_ARCHIVE} ${ZSTD_ARCHIVE})
else()
    target_link_libraries(wavec_hip PRIVATE ${YAML_LIBRARY} ${MSGPACK_LIBRARY} ${ZSTD_LIBRARY})
endif()
target_link_libraries(wavec_hip PRIVATE wavec_objects Threads::Threads m ${CMAKE_DL_LIBS})
target_link_options(wavec_hip PRIVATE LINKER:--exclude-libs,ALL LINKER:-Bsymbolic LINKER:-z,nodelete
    LINKER:--version-script=${PROJECT_SOURCE_DIR}/src/hip/versions.map)
set_target_properties(wavec_hip PROPERTIES OUTPUT_NAME wavec-hip C_VISIBILITY_PRESET hidden
    LINK_DEPENDS ${PROJECT_SOURCE_DIR}/src/hip/versions.map)
