find_package(PNG REQUIRED)

# Drawing functions are in this folder. citadel/ and aerie/ paint the textures of the two episodes,
# and models/ renders 3D sprites.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-art ${sources})
target_include_directories(cub3d-art PRIVATE .)
target_link_libraries(cub3d-art PRIVATE cub3d PNG::PNG m)
