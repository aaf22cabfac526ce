file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3D ${sources})
set_target_properties(cub3D PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(cub3D PRIVATE player lsp programs-common)
