# One .deb with everything that `make install` has.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME cub3d)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_SOURCE_DIR}/build)
# The project has no address of its own. Whoever distributes a package gives theirs.
set(CPACK_PACKAGE_CONTACT "The cub3D authors <maintainers@cub3d.invalid>" CACHE STRING "Maintainer")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "renderer, checker and game engine for .cub scenes")
set(CPACK_PACKAGE_DESCRIPTION
    "A .cub file describes a maze for the raycasting assignment of the 42 schools.
This package plays and draws such scenes, explains their faults, and tests
other programs that read them. It has a campaign, and the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS xvfb)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "binutils, libpng-dev, valgrind")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debianise.cmake)
include(CPack)
