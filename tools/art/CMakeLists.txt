add_executable(cub3d-art
    arch.c
    canvas.c
    ivy.c
    light.c
    main.c
    masonry.c
    noise.c
    ornament.c
    output.c
    palette.c
    shape.c
    trim.c
    wall.c
    weather.c
    xpm.c)
target_link_libraries(cub3d-art PRIVATE m)
