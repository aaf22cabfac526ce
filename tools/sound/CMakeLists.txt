# The instruments are in this folder, and what is played on them is in the folder below it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-sound ${sources})
target_include_directories(cub3d-sound PRIVATE . ../../include)
target_link_libraries(cub3d-sound PRIVATE m)
