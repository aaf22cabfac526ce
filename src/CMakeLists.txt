find_package(PNG REQUIRED)
find_package(Threads REQUIRED)

# Each folder is a layer, and every C file in it belongs to the library.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(cub3d STATIC ${sources})
target_include_directories(cub3d PUBLIC ../include PRIVATE .)
target_compile_definitions(cub3d PRIVATE CUB3D_VERSION="${PROJECT_VERSION}")
target_link_libraries(cub3d PRIVATE PNG::PNG Threads::Threads)
