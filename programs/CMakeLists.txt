# Headers are named from this folder, as in "common/errors.h". tools/layers says who may use whom.
add_subdirectory(common)
add_subdirectory(player)
add_subdirectory(lsp)
add_subdirectory(cub3D)
add_subdirectory(tester)
