# The instruments are in this folder, and the episodes' sounds are in citadel/ and aerie/.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_executable(cub3d-sound ${sources})
target_include_directories(cub3d-sound PRIVATE . ../../include)
target_compile_options(cub3d-sound PRIVATE $<TARGET_PROPERTY:cub3d,INTERFACE_COMPILE_OPTIONS>)
target_link_libraries(cub3d-sound PRIVATE m)
