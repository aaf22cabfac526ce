# One program for each *_fuzz.c, with a folder of seeds of the same name. `make test` gives each a
# short seeded run. For a long one, give it a folder of its own to fill, ahead of the seeds:
#
#   mkdir found
#   build/sanitize/tests/fuzz/xpm_fuzz -dict=tests/fuzz/xpm.dict found tests/fuzz/seeds/xpm
add_library(fuzz-rig STATIC rig/invariants.c rig/fixture_files.c)
target_include_directories(fuzz-rig PUBLIC .)
target_link_libraries(fuzz-rig PUBLIC test-support)
target_compile_options(fuzz-rig PUBLIC -UNDEBUG)
target_link_options(fuzz-rig INTERFACE -fsanitize=fuzzer)

function(add_fuzzer format dictionary runs)
    set(name ${format}_fuzz)
    add_executable(${name} ${name}.c)
    target_link_libraries(${name} PRIVATE fuzz-rig)

    # libFuzzer writes into a folder that it is given, so this short run gets a list of files.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${format}/*)
    list(JOIN seeds "," seeds)
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=${runs} -verbosity=0 -seed_inputs=${seeds}
                                  -dict=${CMAKE_CURRENT_SOURCE_DIR}/${dictionary})
endfunction()

add_fuzzer(demo demo.dict 2000)
add_fuzzer(guess scene.dict 500)
add_fuzzer(image image.dict 5000)
add_fuzzer(legend scene.dict 2000)
add_fuzzer(play scene.dict 200)
add_fuzzer(save demo.dict 2000)
add_fuzzer(scene scene.dict 2000)
add_fuzzer(settings settings.dict 2000)
add_fuzzer(sound sound.dict 5000)
add_fuzzer(xpm xpm.dict 2000)

# No input changes the built-in textures, and the scalar kernel shows a fuzzer all that the SIMD ones
# would. The sanitizers still watch these files, but fuzzers run faster without counting their branches.
set(uncounted format/build/builtin_parts.c format/build/builtin_pistol.c
              format/build/builtin_player.c format/build/builtin_textures.c
              format/guess/stand_in_art.c render/kernels/avx2.c render/kernels/avx512.c
              render/kernels/neon.c render/kernels/sse41.c)
list(TRANSFORM uncounted PREPEND ${PROJECT_SOURCE_DIR}/src/)
set_property(SOURCE ${uncounted} TARGET_DIRECTORY cub3d
             APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
