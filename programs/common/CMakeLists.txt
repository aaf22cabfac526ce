pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(programs-common STATIC ${sources})
target_include_directories(programs-common PUBLIC ..)
target_link_libraries(programs-common PUBLIC cub3d PkgConfig::JANSSON)
