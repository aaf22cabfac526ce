# The system's Python comes first, because apt installs modules for no other.
find_program(CUB3D_PYTHON python3 HINTS /usr/bin REQUIRED)

set(environment CUB3D=$<TARGET_FILE:cub3D> PYTHONDONTWRITEBYTECODE=1)
if(CUB3D_SANITIZE)
    list(APPEND environment CUB3D_SANITIZE=1)
endif()

# The tests of the window are skipped without this helper, and so without SDL.
pkg_check_modules(X11 IMPORTED_TARGET x11)
if(X11_FOUND AND CUB3D_WINDOW AND SDL2_FOUND)
    add_executable(close-window close_window.c)
    target_link_libraries(close-window PRIVATE PkgConfig::X11)
    list(APPEND environment CUB3D_CLOSE_WINDOW=$<TARGET_FILE:close-window>)
endif()

if(CUB3D_WINDOW AND SDL2_FOUND)
    pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
    add_library(virtual-gamepad MODULE virtual_gamepad.c)
    target_link_libraries(virtual-gamepad PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})
    list(APPEND environment CUB3D_VIRTUAL_GAMEPAD=$<TARGET_FILE:virtual-gamepad>)
    if(MIXER_FOUND)
        list(APPEND environment CUB3D_MIXER=1)
    endif()
endif()

if(TARGET specimen)
    list(APPEND environment CUB3D_SPECIMEN=$<TARGET_FILE:specimen>)
endif()

# One test for each file. The exit status 77 marks it as skipped.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME_WE)
    add_test(NAME ${name} COMMAND ${CUB3D_PYTHON} ${script})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77
                                            TIMEOUT 900)
endforeach()
