# find_package(cub3d) gives cub3d::cub3d, the shared library, and cub3d::static, which needs libpng.
# cub3d_STOCK_DIR is the folder of the assets that `stock:` paths name.
get_filename_component(cub3d_STOCK_DIR ${CMAKE_CURRENT_LIST_DIR}/../../../share/cub3D ABSOLUTE)
find_package(PNG QUIET)
find_package(Threads QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/cub3dTargets.cmake)
