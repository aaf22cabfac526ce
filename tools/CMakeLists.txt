add_subdirectory(art)
add_subdirectory(sound)

add_executable(cub3d-rules-page rules_page.c)
target_link_libraries(cub3d-rules-page PRIVATE cub3d)
