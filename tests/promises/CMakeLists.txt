# test_promises builds this on the release's header. Here it must compile on today's.
add_library(promises-client OBJECT client.c)
target_link_libraries(promises-client PRIVATE cub3d)
