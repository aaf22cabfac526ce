# Built with the tests, so that the compiler's warnings and the linters see them.
foreach(name IN ITEMS check draw step)
    add_executable(example-${name} ${name}.c)
    target_link_libraries(example-${name} PRIVATE cub3d)
endforeach()
