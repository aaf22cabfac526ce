cmake_minimum_required(VERSION 3.22)
project(cub3D VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Renderer, checker and engine for .cub scenes")

option(CUB3D_WINDOW "Play in a window, if SDL2 is there" ON)
option(CUB3D_TESTER "Build cub3D-test, if Xlib is there" ON)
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
    # Tracing comparisons would halve the speed, to find words that the dictionaries have already.
    add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

include(tools/setup.d/dependencies.cmake)

add_subdirectory(src)
add_subdirectory(web/engine)
if(CUB3D_TESTS)
    add_subdirectory(tests/cross)
endif()
if(CUB3D_LIBRARY_ONLY)
    return()
endif()

find_package(PkgConfig REQUIRED)
add_subdirectory(programs)
# These are built for the tests, and otherwise only when asked for by name.
if(NOT CUB3D_TESTS)
    set(on_request EXCLUDE_FROM_ALL)
endif()
add_subdirectory(bench ${on_request})
add_subdirectory(tools ${on_request})
add_subdirectory(packaging)
if(CUB3D_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()
