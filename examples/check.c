// Says whether a scene suits the assignment, and what is wrong with it.
//
//     cc check.c $(pkg-config --cflags --libs cub3d) -o check && ./check maze.cub
#include <cub3d.h>
#include <stdio.h>

int main(int argc, char **argv) {
    cub_report *report;
    if (argc != 2 || cub_report_create(NULL, &report) != CUB_OK) {
        fputs("usage: check SCENE.cub\n", stderr);
        return 2;
    }

    const cub_scene_options options = {.rules = CUB_RULES_SUBJECT};
    cub_scene *scene;
    const cub_status status = cub_scene_load(argv[1], &options, report, &scene);

    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        printf("line %u, column %u: %s: %s\n    %s\n", f->line, f->column, f->code, f->message,
               f->help);
    }
    puts(status == CUB_OK ? "valid" : status == CUB_INVALID ? "invalid" : "out of memory");

    cub_scene_destroy(scene);
    cub_report_destroy(report);
    return status != CUB_OK;
}
