add_library(textbook STATIC textbook.c)
target_include_directories(textbook PUBLIC . ../programs PRIVATE ../src)
target_link_libraries(textbook PUBLIC cub3d m)

# It reads a child's peak memory in Linux's units.
if(APPLE)
    message(NOTICE "Building for macOS: there is no `make bench`")
    return()
endif()
add_executable(cub3d-measure measure.c)
target_link_libraries(cub3d-measure PRIVATE textbook programs-common)

# It loads both libraries as it runs, and links to neither.
add_executable(cub3d-versus versus.c)
target_include_directories(cub3d-versus PRIVATE ../include)
target_link_libraries(cub3d-versus PRIVATE m ${CMAKE_DL_LIBS})
