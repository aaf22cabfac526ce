# One program for each *_fuzz.c, with a dictionary and a folder of seeds of the same name. For a
# long run, give it a folder of its own to fill, ahead of the seeds:
#
#   mkdir found
#   build/sanitize/tests/fuzz/xpm_fuzz -dict=tests/fuzz/xpm.dict found tests/fuzz/seeds/xpm
file(GLOB fuzz_sources CONFIGURE_DEPENDS *_fuzz.c)
foreach(source IN LISTS fuzz_sources)
    get_filename_component(name ${source} NAME_WE)
    string(REPLACE _fuzz "" format ${name})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test-support)
    target_compile_options(${name} PRIVATE -UNDEBUG)
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)

    # libFuzzer writes into a folder that it is given, so this short run gets a list of files.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${format}/*)
    list(JOIN seeds "," seeds)
    add_test(NAME ${name} COMMAND ${name} -seed=1 -runs=2000 -verbosity=0 -seed_inputs=${seeds}
                                  -dict=${CMAKE_CURRENT_SOURCE_DIR}/${format}.dict)
endforeach()
