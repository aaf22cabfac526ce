file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-bot ${sources})
target_include_directories(cub3d-bot PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cub3d-bot PRIVATE cub3d m)
