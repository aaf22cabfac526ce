if(CUB3D_TESTER)
    pkg_check_modules(XLIB IMPORTED_TARGET x11>=1.7)
endif()
if(NOT CUB3D_TESTER OR NOT XLIB_FOUND)
    message(NOTICE "Building without Xlib: there is no `cub3D test`")
    return()
endif()
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB plumbing CONFIGURE_DEPENDS ../app/cli/*.c)
foreach(name failure file_metadata inputs json_output output_file output_target signals
        standard_streams stopwatch temporary_file terminal)
    list(APPEND plumbing ../app/${name}.c)
endforeach()

# It goes beside cub3D, which looks for it there.
add_executable(cub3D-test ${sources} ${plumbing})
set_target_properties(cub3D-test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cub3D-test PRIVATE . ../app)
target_link_libraries(cub3D-test PRIVATE cub3d PkgConfig::JANSSON PkgConfig::XLIB m)
