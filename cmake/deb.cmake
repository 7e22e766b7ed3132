# `make deb`: one Debian package of everything that `make install` gives.
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The wavec project")
set(CPACK_PACKAGE_DESCRIPTION
    "wavec stands in for LLVM's AMDGPU back end. It compiles LLVM IR for GFX8 to
GFX12 and CDNA, and runs and checks GPU code with no GPU.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libmsgpack-dev, libzstd-dev, rocm-device-libs")
include(CPack)
