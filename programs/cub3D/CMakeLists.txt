file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3D ${sources})
set_target_properties(cub3D PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cub3D PRIVATE player-loader lsp programs-common)

# The player's module calls into these two, so all of their objects are linked, and exported.
target_sources(cub3D PRIVATE $<TARGET_OBJECTS:cub3d> $<TARGET_OBJECTS:programs-common>)
set_target_properties(cub3D PROPERTIES ENABLE_EXPORTS ON)
set_target_properties(cub3D lsp PROPERTIES C_VISIBILITY_PRESET hidden)
