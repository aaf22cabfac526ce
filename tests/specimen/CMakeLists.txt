file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(specimen ${sources})
pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11)
target_link_libraries(specimen PRIVATE PkgConfig::XLIB PNG::PNG m)
target_link_options(specimen PRIVATE LINKER:--wrap=malloc,--wrap=calloc)
set_source_files_properties(faults.c faults_library.c PROPERTIES COMPILE_OPTIONS -O0)

# Its faults are for the tester to find, and valgrind cannot run a sanitized program.
if(CUB3D_SANITIZE)
    target_compile_options(specimen PRIVATE -fno-sanitize=all -fno-sanitize-coverage=edge -gdwarf-4)
    target_link_options(specimen PRIVATE -fno-sanitize=all)
endif()
