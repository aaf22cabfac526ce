if(CUB3D_WINDOW)
    pkg_check_modules(SDL2 IMPORTED_TARGET sdl2>=2.0.20)
    pkg_check_modules(MIXER IMPORTED_TARGET SDL2_mixer>=2.0.4 vorbisfile opusfile)
endif()

# This much is linked into cub3D, and needs no SDL.
add_library(player-loader STATIC)
target_link_libraries(player-loader PUBLIC programs-common PRIVATE ${CMAKE_DL_LIBS})
if(NOT CUB3D_WINDOW OR NOT SDL2_FOUND)
    message(NOTICE "Building without SDL2: everything works but the window")
    target_sources(player-loader PRIVATE loader/no_sdl.c)
    return()
endif()
target_sources(player-loader PRIVATE loader/load_module.c)

# The module has no copy of the library or of programs/common. It calls those in cub3D, so that
# there is one list of clean-ups for a signal, and one of the files that must not be overwritten.
add_library(cub3D-play MODULE)
set_target_properties(cub3D-play PROPERTIES PREFIX "" C_VISIBILITY_PRESET hidden
                                            LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(cub3D-play PRIVATE .. ${PROJECT_SOURCE_DIR}/include)
target_compile_options(cub3D-play PRIVATE $<TARGET_PROPERTY:cub3d,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(cub3D-play PRIVATE PkgConfig::SDL2)
if(APPLE)
    target_link_options(cub3D-play PRIVATE -Wl,-undefined,dynamic_lookup)
endif()
add_dependencies(player-loader cub3D-play)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
list(FILTER sources EXCLUDE REGEX "^(loader/|audio/audio_no_mixer)")
if(MIXER_FOUND)
    target_link_libraries(cub3D-play PRIVATE PkgConfig::MIXER)
else()
    message(NOTICE "Building without SDL2_mixer, vorbisfile or opusfile: games are silent")
    list(FILTER sources EXCLUDE REGEX "^audio/")
    list(APPEND sources audio/audio_no_mixer.c)
endif()
target_sources(cub3D-play PRIVATE ${sources})
