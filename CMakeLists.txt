cmake_minimum_required(VERSION 3.22)
project(cub3D VERSION 0.1.0 LANGUAGES C)

option(CUB3D_WINDOW "Play in a window, if SDL2 is there" ON)
option(CUB3D_LIBRARY_ONLY "Build only the library, and that without libpng" OFF)
option(CUB3D_TESTS "Build the tests" OFF)
option(CUB3D_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(CUB3D_WERROR "Treat warnings as errors" OFF)
set(CUB3D_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes $<$<BOOL:${CUB3D_WERROR}>:-Werror>)
# A fused multiply-add rounds differently, and frames must be the same on every machine.
add_compile_options(-ffp-contract=off)
if(CUB3D_SANITIZE)
    add_compile_options(-fsanitize=${CUB3D_SANITIZE} -fno-sanitize-recover=all
                        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CUB3D_SANITIZE})
endif()
if(CUB3D_FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

add_subdirectory(src)
if(CUB3D_LIBRARY_ONLY)
    return()
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(app)
add_subdirectory(tools)
if(CUB3D_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
