# Finds the dependencies that tools/setup has put outside the system's folders.
set(deps ${PROJECT_SOURCE_DIR}/.deps)
set(conda ${PROJECT_SOURCE_DIR}/.conda)

# stb_image is a header alone, so this copy serves every processor.
if(EXISTS ${deps}/include/stb/stb_image.h)
    set(STB_INCLUDE_DIR ${deps}/include/stb CACHE PATH "The folder of stb_image.h")
endif()
if(CMAKE_CROSSCOMPILING)
    return()
endif()

find_program(CUB3D_BREW brew)
if(CUB3D_BREW AND NOT EXISTS /etc/debian_version)
    execute_process(COMMAND ${CUB3D_BREW} --prefix OUTPUT_VARIABLE brew
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    list(APPEND CMAKE_PREFIX_PATH ${brew})
endif()

# conda's files hold the path of their folder, so an installation goes on using them there.
if(EXISTS ${conda})
    list(PREPEND CMAKE_PREFIX_PATH ${conda})
    set(CMAKE_INSTALL_RPATH ${conda}/lib)
endif()

# Unpacked Debian packages can be moved, so an installation has its own copy.
if(EXISTS ${deps}/packages)
    list(APPEND CMAKE_PREFIX_PATH ${deps})
    include_directories(SYSTEM ${deps}/include)
    # The first is for bin/ and lib/, and the second for libexec/cub3D/.
    list(APPEND CMAKE_INSTALL_RPATH $ORIGIN/../libexec/cub3D/.deps/lib $ORIGIN/.deps/lib)
endif()

# `cub3D test` looks for .deps/ beside itself. What only builds cub3D is not installed.
if(EXISTS ${deps}/bin OR EXISTS ${deps}/packages)
    file(CREATE_LINK ${deps} ${PROJECT_BINARY_DIR}/.deps SYMBOLIC)
    install(DIRECTORY ${deps} DESTINATION libexec/cub3D USE_SOURCE_PERMISSIONS
            REGEX "/\\.deps/(bin/(cmake|cpack|ctest|patchelf)|share/cmake[^/]*|include/(SDL2|stb))$"
            EXCLUDE)
endif()
