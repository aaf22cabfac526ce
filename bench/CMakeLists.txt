add_library(textbook STATIC textbook.c)
target_include_directories(textbook PUBLIC . ../programs PRIVATE ../src)
target_link_libraries(textbook PUBLIC cub3d m)

# It reads the peak memory of processes in Linux's ways.
if(APPLE)
    message(NOTICE "Building for macOS: there is no `make bench`")
    return()
endif()
add_library(bench-common STATIC shared_library.c timing.c)
target_link_libraries(bench-common PUBLIC programs-common m ${CMAKE_DL_LIBS})

add_custom_target(cub3d-bench)
foreach(name IN ITEMS load measure versus walk)
    add_executable(cub3d-${name} ${name}.c)
    target_link_libraries(cub3d-${name} PRIVATE bench-common textbook)
    add_dependencies(cub3d-bench cub3d-${name})
endforeach()
