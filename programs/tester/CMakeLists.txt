if(CUB3D_TESTER)
    pkg_check_modules(XLIB IMPORTED_TARGET x11>=1.7)
endif()
if(NOT CUB3D_TESTER OR NOT XLIB_FOUND)
    message(NOTICE "Building without Xlib: there is no `cub3D test`")
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# It goes beside cub3D, which looks for it there.
add_executable(cub3D-test ${sources})
set_target_properties(cub3D-test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cub3D-test PRIVATE programs-common PkgConfig::XLIB m)
