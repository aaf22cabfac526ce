# Two programs that need nothing but the library, so that they build for any processor.
add_executable(hashes hashes.c)
target_include_directories(hashes PRIVATE ../../src)
target_link_libraries(hashes PRIVATE cub3d)

file(GLOB kernel_suites CONFIGURE_DEPENDS ../unit/kernel/*.c)
add_executable(kernels ../unit/kernel_test.c ${kernel_suites} ../support/random.c)
target_include_directories(kernels PRIVATE no_cmocka .. ../../src)
target_link_libraries(kernels PRIVATE cub3d m)
