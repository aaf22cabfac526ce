# Built with the tests, so that the compiler's warnings and the linters see them.
foreach(name IN ITEMS agent check draw step)
    add_executable(example-${name} ${name}.c)
    target_link_libraries(example-${name} PRIVATE cub3d)
endforeach()

pkg_check_modules(EXAMPLE_SDL2 QUIET IMPORTED_TARGET sdl2>=2.0.18)
if(EXAMPLE_SDL2_FOUND)
    add_executable(example-window window.c)
    target_link_libraries(example-window PRIVATE cub3d PkgConfig::EXAMPLE_SDL2)
endif()
