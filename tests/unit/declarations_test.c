// The extensions: what a scene declares, and each mistake in it.
#include <stdio.h>

#include "scene/scene.h"
#include "support/assert_findings.h"
#include "support/test.h"

#define ROOM "111|1N1|111"

static void expect(const char *first_lines, const char *findings) {
    char lines[1024];
    snprintf(lines, sizeof lines, "%s|%s%s", first_lines, MEMORY_FS_HEADER, ROOM);
    assert_scene(CUB_RULES_DEFAULT, lines, findings);
}

static texel corner_of(const animation *r, uint64_t tick) {
    return animation_frame(r, tick)->levels[0].texels[0];
}

static void tiles_get_their_properties_and_defaults(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_xpm(&d, "my strip.xpm", 3, 1, (const uint32_t[]){1, 2, 3});
    cub_scene *s = memory_fs_load(&d, "TITLE The Foundry|FOG 1, 2,3 12.5|AMBIENT 4,5,6|"
                                      "TILE 2 wall fps=2 east=\"my strip.xpm\" frames = 3|"
                                      "TILE L door opens=split wait=0|"
                                      "TILE t sprite texture=west.xpm light=7,8,9 size=.5 solid|"
                                      "112111|1NLtD1|111111");
    assert_string_equal(cub_scene_title(s), "The Foundry");
    assert_int_equal(s->fog.color, 0x010203);
    assert_int_equal(s->fog.distance, 12500000);
    assert_int_equal(s->ambient, 0x040506);
    const tile *wall = &s->tiles['2'];
    assert_int_equal(corner_of(&wall->faces[FACE_NORTH], 0), NORTH_COLOR);
    assert_int_equal(corner_of(&wall->faces[FACE_EAST], 29), 1);
    assert_int_equal(corner_of(&wall->faces[FACE_EAST], 60), 3);
    assert_int_equal(corner_of(&wall->faces[FACE_EAST], 90), 1);
    assert_int_equal(s->tiles['L'].door.opens, DOOR_SPLITS);
    assert_ptr_equal(s->tiles['L'].picture.frames, s->tiles['D'].picture.frames);
    assert_int_equal(s->tiles['t'].light.radius, 4 * CELL);
    assert_int_equal(s->tiles['t'].size, CELL / 2);
    assert_int_equal(s->doors.count, 2);
    assert_int_equal(cell_list_find(&s->doors, 4, 1), 1);
    assert_int_equal(s->lights.cells[0].x, 3);
    cub_scene_destroy(s);
    memory_fs_clear(&d);
}

static void a_sprite_and_the_player_stand_on_the_floor_around_them(void **state) {
    (void)state;
    memory_fs d = {0};
    cub_scene *s = memory_fs_load(&d, "SKY north.xpm|S west.xpm|TILE , floor ceiling=sky|"
                                      "1111111111|1,N,22D021|1111111111");
    assert_memory_equal(&s->ground.cells[grid_index(&s->ground, 1, 1)], ",,,,,000", 8);
    assert_int_equal(s->tiles['0'].ceiling.kind, SURFACE_COLOR);
    cub_scene_destroy(s);
    s = memory_fs_load(&d, "SKY north.xpm|" ROOM);
    assert_null(s->ground.cells);
    assert_int_equal(s->tiles['0'].ceiling.kind, SURFACE_SKY);
    cub_scene_destroy(s);
    memory_fs_clear(&d);
}

static void each_mistake_is_located(void **state) {
    (void)state;
    expect("TILE", "1:1 value-missing");
    expect("TILE ab wall", "1:6 value-invalid");
    expect("TILE N wall", "1:6 value-invalid");
    expect("TILE x", "1:7 value-invalid");
    expect("TILE x wal", "1:8 value-invalid");
    expect("TILE 1 floor", "1:8 value-invalid");
    expect("TILE x wall|TILE x door", "2:1 element-duplicate");
    expect("TILE x sprite", "1:8 value-invalid");
    expect("TILE x sprite textur=north.xpm", "1:15 value-invalid");
    expect("TILE x sprite texture=gone.xpm frames=2", "1:23 texture-unreadable");
    expect("TILE x wall texture=north.xpm frames=2", "1:21 value-invalid");
    expect("TILE x wall texture=\"north.xpm", "1:21 value-invalid");
    expect("TILE x wall solid frames=0 glow=1",
           "1:13 value-invalid 1:26 value-invalid 1:33 value-invalid");
    expect("TILE x wall frames=2", "1:13 value-invalid");
    expect("TILE x wall # a=b c", "1:13 value-invalid");
    expect("TILE x door opens= wait=1 wait=2", "1:13 value-invalid 1:27 value-invalid");
    expect("TILE x door opens=up", "1:19 value-invalid");
    expect("TILE x floor radius=3", "1:14 value-invalid");
    expect("TILE x floor light=1,2,300 radius=99", "1:24 color-range 1:35 value-invalid");
    expect("TILE x floor floor=sky", "1:20 value-invalid");
    expect("TILE x floor ceiling=sky", "1:6 value-invalid");
    expect("FOG 1,2,3", "1:5 value-invalid");
    expect("FOG 1,2,3 0", "1:11 value-invalid");
    expect("FOG 1,2 9", "1:8 color-syntax");
    expect("SKY north.xpm|SKY north.xpm", "2:1 element-duplicate");
    assert_scene(CUB_RULES_DEFAULT, "TILE x wal|" MEMORY_FS_HEADER "111|1Nx|111",
                 "1:8 value-invalid");

    memory_fs d = {0};
    assert_says(&d, "TILE x door opnes=rise|" MEMORY_FS_HEADER ROOM, "did you mean opens?");
    assert_says(&d, "TILE x wall north.xpm|" MEMORY_FS_HEADER ROOM, "write texture=north.xpm");
    assert_says(&d, "TILE x door wait=0,5|" MEMORY_FS_HEADER ROOM, "not a comma");
    assert_says(&d, "AMBIANT 1,2,3|" MEMORY_FS_HEADER ROOM, "did you mean AMBIENT?");
    memory_fs_clear(&d);
}

static void legends_are_read_in_place(void **state) {
    (void)state;
    memory_fs d = {0};
    const cub_scene_options plain = {0};
    memory_fs_put_xpm(&d, "art/north.xpm", 1, 1, (const uint32_t[]){7});
    memory_fs_put_lines(&d, "art/a.legend",
                        "\xEF\xBB\xBFUSE b.legend\r|TILE x wall texture=north.xpm");
    memory_fs_put_lines(&d, "art/b.legend", "TILE y wall");
    cub_scene *s = memory_fs_load(&d, "USE art/a.legend|USE art/b.legend|xxx|yNy|xxx");
    assert_int_equal(corner_of(&s->tiles['x'].faces[FACE_EAST], 0), 7);
    cub_scene_destroy(s);

    memory_fs_put_scene(&d, "xxx|yNy|xxx");
    const char *const given[] = {"art/a.legend", "gone.legend"};
    assert_findings(&d, "maze.cub", (cub_scene_options){.legends = given, .legend_count = 1}, "");
    memory_fs_put_scene(&d, "111|1Nz|111");
    assert_findings(&d, "maze.cub", (cub_scene_options){.legends = given, .legend_count = 2},
                    "gone.legend:1:1 value-invalid");

    memory_fs_put_lines(&d, "art/b.legend", "|USE a.legend|F 1,2,3|111|101");
    memory_fs_put_scene(&d, "XX|USE art/a.legend|YY|" ROOM);
    assert_findings(&d, "maze.cub", plain,
                    "7:1 element-unknown art/b.legend:2:5 value-invalid "
                    "art/b.legend:4:1 element-unknown 9:1 element-unknown");
    memory_fs_clear(&d);
}

static void legends_nest_eight_deep(void **state) {
    (void)state;
    memory_fs d = {0};
    for (int i = 1; i <= 9; i++) {
        char name[16];
        char line[32];
        snprintf(name, sizeof name, "%d.legend", i);
        snprintf(line, sizeof line, "%sUSE %d.legend", i == 9 ? "# " : "", i + 1);
        memory_fs_put_text(&d, name, line);
    }
    memory_fs_put_scene(&d, "USE 2.legend|" ROOM);
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "");
    memory_fs_put_scene(&d, "USE 1.legend|" ROOM);
    assert_findings(&d, "maze.cub", (cub_scene_options){0}, "8.legend:1:5 limit");
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_get_their_properties_and_defaults),
        cmocka_unit_test(a_sprite_and_the_player_stand_on_the_floor_around_them),
        cmocka_unit_test(each_mistake_is_located),
        cmocka_unit_test(legends_are_read_in_place),
        cmocka_unit_test(legends_nest_eight_deep),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
