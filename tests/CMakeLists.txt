pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test-support STATIC ${support_sources})
target_include_directories(test-support PUBLIC . ../src)
target_link_libraries(test-support PUBLIC cub3d PkgConfig::CMOCKA PNG::PNG m)

# One program for each file in unit/. The exit status 77 marks it as skipped.
file(GLOB unit_sources CONFIGURE_DEPENDS unit/*_test.c)
foreach(source IN LISTS unit_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test-support)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
endforeach()

if(CUB3D_FUZZERS)
    add_subdirectory(fuzz)
endif()

# The program's clock needs no window, so it is tested like a part of the library.
target_sources(tick_clock_test PRIVATE ../programs/player/tick_clock.c)
target_include_directories(tick_clock_test PRIVATE ../programs)

# Nor do the rules for pruning saves and for editing a settings file.
target_sources(save_retention_test PRIVATE ../programs/player/storage/save_retention.c)
target_include_directories(save_retention_test PRIVATE ../programs)
target_sources(settings_edit_test PRIVATE ../programs/player/storage/settings_edit.c)
target_include_directories(settings_edit_test PRIVATE ../programs)

file(GLOB kernel_suites CONFIGURE_DEPENDS unit/kernel/*.c)
target_sources(kernel_test PRIVATE ${kernel_suites})

target_link_libraries(jpeg_test PRIVATE JPEG::JPEG)
target_link_libraries(textbook_test PRIVATE textbook)

if(APPLE)
    message(NOTICE "Building for macOS: the tester's tests need Linux, and are skipped")
elseif(TARGET cub3D-test)
    add_subdirectory(specimen)
endif()
add_subdirectory(promises)
add_subdirectory(cli)
