find_package(PNG REQUIRED)

# The tools of the trade are in this folder, and each collection of pictures has a folder below it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-art ${sources})
target_include_directories(cub3d-art PRIVATE .)
target_link_libraries(cub3d-art PRIVATE cub3d PNG::PNG m)
