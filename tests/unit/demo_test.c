// Reading demos, and writing them.
#include <stdio.h>
#include <stdlib.h>

#include "base/macros.h"
#include "cub3d_internal.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/random.h"
#include "support/test.h"

#define HEAD "cub3D-demo 1|scene maze.cub|"

static cub_status load(memory_fs *d, const cub_allocator *allocator, cub_report *report,
                       cub_demo **demo) {
    const cub_reader reader = memory_fs_reader(d);
    const cub_scene_options options = {.reader = &reader, .allocator = allocator};
    return cub_demo_load("walk.demo", &options, report, demo);
}

static void faults_are_located(void **state) {
    (void)state;
    static const struct {
        const char *lines, *place;
    } cases[] = {
        {"", "1:1 demo-invalid"},
        {"cub3D-demo 3|", "1:12 demo-invalid"},
        {"cub3D-demo 1|60|", "1:1 demo-invalid"},
        {"cub3D-demo 1|scene gone.cub|", "2:7 scene-unreadable"},
        {"cub3D-demo 1|scene \"maze.cub|", "2:7 demo-invalid"},
        {HEAD "scene maze.cub|", "3:1 demo-invalid"},
        {HEAD "allow map-open|", "3:7 demo-invalid"},
        {HEAD "-5 forward|", "3:1 demo-invalid"},
        {HEAD "5 run=1|", "3:3 demo-invalid"},
        {HEAD "5 advance=1.000001|", "3:3 demo-invalid"},
        {HEAD "5 turn=0.0000001|", "3:3 demo-invalid"},
        {HEAD "5|rules flood|", "4:1 demo-invalid"},
        {HEAD "hash 12|", "3:6 demo-invalid"},
        {"cub3D-demo one|", "1:12 demo-invalid"},
        {"cub3D-demo 1 2|scene maze.cub|", "1:14 demo-invalid"},
        {"cub3D-demo 1|scene /gone.cub|", "2:7 scene-unreadable"},
        {"cub3D-demo 1|scene \"a\\b\"|", "2:9 demo-invalid"},
        {"cub3D-demo 1|scene \"a\\xZZ\"|", "2:9 demo-invalid"},
        {"cub3D-demo 1|scene \"a\\x|", "2:9 demo-invalid"},
        {"cub3D-demo 1|scene \"a\\x00\"|", "2:7 demo-invalid"},
        {HEAD "deny map-open|warn warnings twice|", "4:15 demo-invalid"},
        {HEAD "rules lax|", "3:7 demo-invalid"},
        {HEAD "rules flood|rules strict|", "4:1 demo-invalid"},
        {HEAD "forward|", "3:1 demo-invalid"},
        {HEAD "hsah 0123456789abcdef|", "3:1 demo-invalid"},
        {HEAD "hash X123456789abcdef|", "3:6 demo-invalid"},
        {HEAD "hash 0123456789abcdeX|", "3:6 demo-invalid"},
        {HEAD "5 turn=left|", "3:3 demo-invalid"},
        {HEAD "5 turn=1.|", "3:3 demo-invalid"},
        {HEAD "5 advance=-2|", "3:3 demo-invalid"},
        {HEAD "5 turn=1 turn=2|", "3:10 demo-invalid"},
        {HEAD "99999999999999999999|", "3:1 limit"},
        {HEAD "5184000|1|", "4:1 limit"},
    };
    memory_fs d = {0};
    memory_fs_put_text(&d, "maze.cub", "");
    cub_report *report;
    cub_report_create(NULL, &report);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cub_demo *demo;
        memory_fs_put_lines(&d, "walk.demo", cases[i].lines);
        assert_int_equal(load(&d, NULL, report, &demo), CUB_INVALID);
        const cub_finding *f = cub_report_finding(report, 0);
        char place[64];
        snprintf(place, sizeof place, "%u:%u %s", f->line, f->column, f->code);
        assert_string_equal(place, cases[i].place);
    }
    cub_report_destroy(report);
    memory_fs_clear(&d);
}

static void a_windows_file_loads_unless_memory_fails(void **state) {
    (void)state;
    memory_fs d = {0};
    memory_fs_put_text(&d, "my maze.cub", "");
    memory_fs_put_text(&d, "walk.demo",
                       "\xEF\xBB\xBF# Hello\r\ncub3D-demo 1\r\nscene my maze.cub # mine\r\n"
                       "allow bom\r\n\r\n 2\tjump turn=-0.25 # up");
    cub_demo *demo;
    counting_allocator l = {.refuse = 1};
    const cub_allocator allocator = counting_allocator_interface(&l);
    for (cub_status status; (status = load(&d, &allocator, NULL, &demo)) != CUB_OK;) {
        assert_int_equal(status, CUB_NO_MEMORY);
        assert_int_equal(l.live, 0);
        l = (counting_allocator){.refuse = l.refuse + 1};
    }
    cub_input input;
    assert_string_equal(cub_demo_scene_path(demo), "my maze.cub");
    assert_int_equal(cub_demo_ticks(demo), 2);
    assert_true(cub_demo_next(demo, &input));
    assert_int_equal(input.buttons, CUB_JUMP);
    assert_int_equal(input.turn, -250000);
    cub_demo_destroy(demo);
    memory_fs_clear(&d);
}

static int32_t random_axis(rng *r, uint32_t most) {
    return rng_below(r, 2) ? 0 : (int32_t)rng_below(r, 2 * most + 1) - (int32_t)most;
}

static void vary_input(rng *r, cub_input *input) {
    if (rng_below(r, 3) == 0) {
        input->buttons = rng_below(r, CUB_CROUCH << 1);
        input->turn = random_axis(r, 360 * CUB_UNIT);
        input->look = random_axis(r, 360 * CUB_UNIT);
        input->advance = random_axis(r, CUB_UNIT);
        input->sidestep = random_axis(r, CUB_UNIT);
    }
}

static bool write_to_stream(void *stream, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, stream) == count;
}

static void record(memory_fs *d, const cub_input *inputs, size_t count) {
    char *bytes;
    size_t size;
    FILE *stream = open_memstream(&bytes, &size);
    cub_game *game;
    cub_campaign *campaign = memory_fs_load_campaign(d);
    assert_int_equal(cub_campaign_start(campaign, &game), CUB_OK);
    cub_recording *recording;
    const cub_recording_options options = {.sink = {write_to_stream, stream}};
    assert_int_equal(cub_recording_create(game, &options, &recording), CUB_OK);
    for (size_t i = 0; i < count; i++) {
        cub_game_step(game, &inputs[i]);
        assert_true(cub_recording_add(recording, &inputs[i], game));
    }
    assert_int_equal(cub_recording_finish(recording, game), CUB_OK);
    cub_recording_destroy(recording);
    fclose(stream);
    memory_fs_put(d, "walk.demo", bytes, size);
    free(bytes);
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
}

static void a_recording_holds_every_input_exactly(void **state) {
    (void)state;
    cub_input inputs[1000] = {0};
    rng r = {1};
    for (size_t i = 1; i < COUNT_OF(inputs); i++) {
        inputs[i] = inputs[i - 1];
        vary_input(&r, &inputs[i]);
    }
    memory_fs d = {0};
    cub_scene *scene = memory_fs_load(&d, "111111|1N0D01|111111|");
    record(&d, inputs, COUNT_OF(inputs));
    cub_demo *demo;
    cub_game *game;
    assert_int_equal(load(&d, NULL, NULL, &demo), CUB_OK);
    assert_int_equal(cub_demo_ticks(demo), COUNT_OF(inputs));
    cub_game_create(scene, &game);
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        cub_input input;
        assert_true(cub_demo_next(demo, &input));
        assert_memory_equal(&input, &inputs[i], sizeof input);
        cub_game_step(game, &input);
        assert_int_equal(cub_demo_verify(demo, game, NULL), CUB_OK);
    }
    cub_game_destroy(game);
    cub_demo_destroy(demo);
    cub_scene_destroy(scene);
    memory_fs_clear(&d);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faults_are_located),
        cmocka_unit_test(a_windows_file_loads_unless_memory_fails),
        cmocka_unit_test(a_recording_holds_every_input_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
