# find_package(cub3d) gives cub3d::cub3d, the shared library, and cub3d::static, which needs libpng.
find_package(PNG QUIET)
find_package(Threads QUIET)
include(${CMAKE_CURRENT_LIST_DIR}/cub3dTargets.cmake)
