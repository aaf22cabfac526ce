#include "tester/checks/bonus/tile.h"

#include "tester/checks/bonus/landmarks.h"
#include "tester/fixtures/scenes.h"

// clang-format off
static const char doorway_map[] =
    HALL
    "111111111?111111111\n"
    HALL_ROW
    HALL_ROW
    "100000000N000000001\n"
    HALL_ROW
    HALL_ROW
    HALL_WALL;
// clang-format on

enum { COLUMNS = sizeof HALL_ROW - 2, ROWS = (sizeof doorway_map - 1) / (COLUMNS + 1) };

// The character goes in afterwards, since it may be one that has a meaning in a pattern.
static void fill_doorway(const path *file, char character) {
    FILE *scene = fopen(file->text, "r+b");
    if (!scene) {
        return; // the failure to write it has been reported
    }
    long doorway = 0;
    for (int c; (c = fgetc(scene)) != EOF;) {
        doorway = c == '?' ? ftell(scene) - 1 : doorway;
    }
    fseek(scene, doorway, SEEK_SET);
    fputc(character, scene);
    workspace_finish(scene, file);
}

// Exchanging rows and columns turns north into west.
path tile_scene(const suite *s, const char *check, tile which) {
    char map[sizeof doorway_map + COLUMNS], *end = map;
    for (int y = 0; y < (which.faces_west ? COLUMNS : ROWS); y++) {
        for (int x = 0; x < (which.faces_west ? ROWS : COLUMNS); x++) {
            const char cell =
                doorway_map[which.faces_west ? x * (COLUMNS + 1) + y : y * (COLUMNS + 1) + x];
            *end++ = cell == 'N' && which.faces_west ? 'W' : cell;
        }
        *end++ = '\n';
    }
    *end = '\0';

    // The door's texture is one that no wall beside it has.
    const sentence element =
        which.element ? sentence_of("%s @%s~\n", which.element, which.faces_west ? "north" : "east")
                      : (sentence){0};
    char pattern[sizeof ELEMENTS + sizeof element.text + sizeof map];
    snprintf(pattern, sizeof pattern, TEXTURES "%s" COLORS "%s", element.text, map);
    const path file = scene_path(s, check, NULL);
    scene_write(s, &file, pattern, NULL, NULL);
    fill_doorway(&file, which.character);
    return file;
}
