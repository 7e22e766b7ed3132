# What `make install` puts under the prefix.  Nothing installed names the prefix, so it can move.
include(CMakePackageConfigHelpers)

install(TARGETS wavec wavec_shared wavec_static)
install(TARGETS wavec_hip DESTINATION ${CMAKE_INSTALL_LIBDIR}/wavec)
install(FILES ${PROJECT_BINARY_DIR}/wavec-llc ${PROJECT_BINARY_DIR}/wavec-mc
    ${PROJECT_BINARY_DIR}/wavec-lld TYPE BIN)
install(FILES include/wavec.h TYPE INCLUDE)
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC PATTERN __pycache__ EXCLUDE)

get_filename_component(msgpack_name ${MSGPACK_LIBRARY} NAME_WE)
string(REGEX REPLACE "^lib" "" msgpack_name ${msgpack_name})
configure_file(cmake/wavec.pc.in wavec.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/wavec.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# A later release serves the programs of every earlier one.
configure_file(cmake/wavec-config.cmake.in wavec-config.cmake @ONLY)
write_basic_package_version_file(wavec-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/wavec-config.cmake
    ${PROJECT_BINARY_DIR}/wavec-config-version.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/wavec)

# The command describes itself, so a cross build that cannot run it has no man page or completion.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    return()
endif()
# man and bash look a command up by its name, so the other two names are links.
set(share ${PROJECT_BINARY_DIR}/share)
set(man ${share}/man/man1)
set(bash ${share}/bash-completion/completions)
set(zsh ${share}/zsh/site-functions)
add_custom_command(OUTPUT ${man}/wavec.1 ${bash}/wavec ${zsh}/_wavec
    COMMAND ${CMAKE_COMMAND} -E make_directory ${man} ${bash} ${zsh}
    COMMAND wavec generate man > ${man}/wavec.1
    COMMAND wavec generate bash > ${bash}/wavec
    COMMAND wavec generate zsh > ${zsh}/_wavec
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec.1 ${man}/wavec-llc.1
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec.1 ${man}/wavec-mc.1
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec ${bash}/wavec-llc
    COMMAND ${CMAKE_COMMAND} -E create_symlink wavec ${bash}/wavec-mc
    DEPENDS wavec
    COMMENT "Generating the man page and shell completion"
    VERBATIM)
add_custom_target(wavec_manual ALL DEPENDS ${man}/wavec.1)
install(DIRECTORY ${share}/ TYPE DATA)
