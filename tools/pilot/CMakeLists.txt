file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-pilot ${sources})
target_include_directories(cub3d-pilot PRIVATE . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(cub3d-pilot PRIVATE cub3d m)
