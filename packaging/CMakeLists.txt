# What `make install` and `make package` put where. Every path is relative to the prefix, and none
# is compiled in, so an installation can be moved.
include(CMakePackageConfigHelpers)

include(libraries.cmake)

find_program(SCDOC scdoc)
if(SCDOC)
    add_custom_command(OUTPUT cub3D.6
        COMMAND ${SCDOC} < ${CMAKE_CURRENT_SOURCE_DIR}/cub3D.6.scd > cub3D.6
        DEPENDS cub3D.6.scd)
    add_custom_target(manual ALL DEPENDS cub3D.6)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cub3D.6 DESTINATION share/man/man6)
else()
    message(NOTICE "Building without scdoc: there will be no manual page")
endif()

configure_file(cub3d.pc.in cub3d.pc @ONLY)
write_basic_package_version_file(cub3dConfigVersion.cmake COMPATIBILITY AnyNewerVersion)

install(TARGETS cub3D DESTINATION bin)
foreach(part IN ITEMS cub3D-play cub3D-test cub3D-backtrace cub3D-allocations)
    if(TARGET ${part})
        install(TARGETS ${part} DESTINATION libexec/cub3D)
    endif()
endforeach()
install(DIRECTORY ../assets/ DESTINATION share/cub3D)
install(FILES ../include/cub3d.h DESTINATION include)
install(DIRECTORY ../include/cub3d DESTINATION include)
install(TARGETS cub3d-static cub3d-shared EXPORT cub3dTargets DESTINATION lib
        INCLUDES DESTINATION include)
install(EXPORT cub3dTargets NAMESPACE cub3d:: DESTINATION lib/cmake/cub3d)
install(FILES cub3dConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/cub3dConfigVersion.cmake
        DESTINATION lib/cmake/cub3d)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/cub3d.pc DESTINATION lib/pkgconfig)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME cub3D)
install(FILES completion.zsh DESTINATION share/zsh/site-functions RENAME _cub3D)
# The manual and all that it links to keep their places beside the README, so that the links hold.
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION share/doc/cub3d)
install(DIRECTORY ../docs DESTINATION share/doc/cub3d)
install(DIRECTORY ../examples DESTINATION share/doc/cub3d FILES_MATCHING PATTERN *.c)
install(DIRECTORY ../include/cub3d DESTINATION share/doc/cub3d/include)
install(FILES ../bench/README.md DESTINATION share/doc/cub3d/bench)
install(FILES ../src/game/fields.c DESTINATION share/doc/cub3d/src/game)
# Debian's name for the licence.
install(FILES ../LICENSE DESTINATION share/doc/cub3d RENAME copyright)

include(debian.cmake)
