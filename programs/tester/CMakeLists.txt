if(CUB3D_TESTER)
    pkg_check_modules(XLIB IMPORTED_TARGET x11>=1.7)
endif()
if(NOT CUB3D_TESTER OR NOT XLIB_FOUND)
    message(NOTICE "Building without Xlib: there is no `cub3D test`")
    return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/probe/[^/]*$")

# It goes beside cub3D, which looks for it there.
add_executable(cub3D-test ${sources})
set_target_properties(cub3D-test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cub3D-test PRIVATE programs-common PkgConfig::XLIB m)

if(APPLE)
    message(NOTICE "Building for macOS: `cub3D test` gives no backtraces, and fails no allocations")
    return()
endif()

# The tester preloads these into the program under test, and looks for them beside itself. That
# program has none of our sanitizers, and should load no library that it would not load without us.
foreach(probe IN ITEMS backtrace allocations)
    add_library(cub3D-${probe} MODULE probe/${probe}.c probe/stack.c)
    set_target_properties(cub3D-${probe} PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden
                                                    LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_include_directories(cub3D-${probe} PRIVATE ..)
    target_link_options(cub3D-${probe} PRIVATE -static-libgcc LINKER:-z,now)
    if(CUB3D_SANITIZE)
        target_compile_options(cub3D-${probe} PRIVATE -fno-sanitize=all
                               $<$<BOOL:${CUB3D_FUZZERS}>:-fno-sanitize-coverage=edge>)
        target_link_options(cub3D-${probe} PRIVATE -fno-sanitize=all)
    endif()
    add_dependencies(cub3D-test cub3D-${probe})
endforeach()
