// Each request for memory is refused in turn. The caller must be told so, or get just what it would
// have got anyway, and nothing may leak.
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/macros.h"
#include "cub3d_internal.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/sound_files.h"
#include "support/test.h"

// Does something with these options, and describes all that came of it.
typedef cub_status errand(const cub_scene_options *options, cub_report *report, FILE *account);

typedef struct shortage {
    counting_allocator counter;
    bool lasts; // every later request is refused too
} shortage;

static void *allocate(void *context, size_t size) {
    shortage *s = context;
    s->counter.refuse +=
        s->lasts && s->counter.refuse > 0 && s->counter.requests == s->counter.refuse;
    return counting_allocator_interface(&s->counter).allocate(&s->counter, size);
}

static void release(void *context, void *block) {
    shortage *s = context;
    counting_allocator_interface(&s->counter).release(&s->counter, block);
}

static void describe_report(const cub_report *report, FILE *account) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)) != NULL; i++) {
        const cub_excerpt *e = cub_finding_excerpt(f);
        fprintf(account, "%s:%u:%u: %s: %s\n%s%s %s\n%s", f->file, f->line, f->column, f->code,
                f->message, e->above, e->caret, f->help, e->below);
    }
}

static cub_status attempt(errand *run, memory_fs *d, shortage *s, char **words) {
    const cub_allocator allocator = {allocate, release, s};
    const cub_reader reader = memory_fs_reader(d);
    size_t size;
    FILE *account = open_memstream(words, &size);
    cub_report *report;
    cub_status status = cub_report_create(&allocator, &report);
    if (status == CUB_OK) {
        status =
            run(&(cub_scene_options){.reader = &reader, .allocator = &allocator, .stock = "art"},
                report, account);
        describe_report(report, account); // which must be safe to read, whatever happened
    }
    cub_report_destroy(report);
    fclose(account);
    assert_int_equal(s->counter.live, 0);
    return status;
}

static void refuse_each_request(errand *run, memory_fs *d, cub_status verdict) {
    shortage plenty = {0};
    char *want;
    assert_int_equal(attempt(run, d, &plenty, &want), verdict);
    for (size_t i = 0; i < 2 * plenty.counter.requests; i++) {
        char *got;
        const cub_status status = attempt(run, d, &(shortage){{.refuse = 1 + i / 2}, i % 2}, &got);
        if (status != CUB_NO_MEMORY) {
            assert_int_equal(status, verdict);
            assert_string_equal(got, want);
        }
        free(got);
    }
    free(want);
}

static cub_status load(const cub_scene_options *options, cub_report *report, FILE *account) {
    cub_scene *scene;
    const cub_status status = cub_scene_load("maze.cub", options, report, &scene);
    assert_int_equal(scene != NULL, status == CUB_OK);
    if (scene) {
        fprintf(account, "%s %" PRIx64, cub_scene_title(scene), cub_scene_hash(scene));
        for (uint32_t id = 1; cub_scene_sound_path(scene, id); id++) {
            fputs(cub_scene_sound_path(scene, id), account);
        }
    }
    cub_scene_destroy(scene);
    return status;
}

static cub_status load_without_report(const cub_scene_options *options, cub_report *report,
                                      FILE *account) {
    (void)report;
    return load(options, NULL, account);
}

// A checker remembers textures, and must not remember a shortage.
static cub_status check_twice(const cub_scene_options *options, cub_report *report, FILE *account) {
    (void)account;
    cub_checker *checker;
    cub_status status = cub_checker_create(options->allocator, &checker);
    for (int i = 0; i < 2 && checker; i++) {
        status = cub_checker_check(checker, "maze.cub", options, report);
    }
    cub_checker_destroy(checker);
    return status;
}

static cub_status mend(const cub_scene_options *options, cub_report *report, FILE *account) {
    (void)report;
    cub_checker *checker;
    cub_fixed_text mended;
    cub_status status = cub_checker_create(options->allocator, &checker);
    if (checker) {
        status = cub_checker_fix(checker, "maze.cub", options, &mended);
        fprintf(account, "%.*s%s", (int)mended.size, mended.bytes, mended.changes);
    }
    cub_checker_destroy(checker);
    return status;
}

static cub_status draw(const cub_game *game, const cub_allocator *allocator, FILE *account) {
    enum { SIDE = 24 };
    uint32_t pixels[SIDE * SIDE];
    cub_renderer *renderer;
    const cub_status status = cub_renderer_create(
        &(cub_renderer_options){SIDE, SIDE, .threads = 1, .allocator = allocator}, &renderer);
    if (renderer) {
        cub_renderer_draw(renderer, game, &(cub_frame){.pixels = pixels});
        const span bytes = {(const char *)pixels, sizeof pixels};
        fprintf(account, "%" PRIx64 " %" PRIx64 "\n", hash_span(HASH_START, bytes),
                cub_game_hash(game));
    }
    cub_renderer_destroy(renderer);
    return status;
}

// A journey that fails must leave the game as it was, so it is tried a second time.
static cub_status play(cub_demo *demo, cub_game *game, cub_report *report) {
    const counting_allocator *counter =
        &((shortage *)cub_demo_options(demo)->allocator->context)->counter;
    cub_status status;
    for (cub_input input;
         (status = cub_demo_verify(demo, game, report)) == CUB_OK && cub_demo_next(demo, &input);) {
        const size_t requests = counter->requests;
        cub_game_step(game, &input);
        assert_int_equal(counter->requests, requests);
        if (cub_game_travel(game, report) != CUB_OK) {
            status = cub_game_travel(game, report);
        }
        if (status != CUB_OK) {
            break;
        }
    }
    return status;
}

static cub_status replay(const cub_scene_options *options, cub_report *report, FILE *account) {
    cub_demo *demo;
    cub_campaign *campaign = NULL;
    cub_game *game = NULL;
    cub_status status = cub_demo_load("walk.demo", options, report, &demo);
    status = demo ? cub_campaign_load(cub_demo_scene_path(demo), cub_demo_options(demo), report,
                                      &campaign)
                  : status;
    status = campaign ? cub_campaign_start(campaign, &game) : status;
    status = game ? draw(game, options->allocator, account) : status;
    status = status == CUB_OK ? play(demo, game, report) : status;
    if (status == CUB_OK) {
        assert_int_equal(cub_game_progress(game).level, 2);
        status = draw(game, options->allocator, account);
    }
    cub_game_destroy(game);
    cub_campaign_destroy(campaign);
    cub_demo_destroy(demo);
    return status;
}

static int put_files(void **state) {
    static const uint32_t pixels[] = {0xFF0000, 0xFF000000, 0x00FF00, 0x0000FF};
    memory_fs *d = *state = calloc(1, sizeof *d);
    memory_fs_put_walls(d);
    memory_fs_put_xpm(d, "art/square.xpm", 2, 2, pixels);
    memory_fs_put_xpm(d, "art/strip.xpm", 4, 1, pixels);
    memory_fs_put_wav(d, "art/a.wav", 8000, 1);
    memory_fs_put_ogg(d, "art/b.ogg", 1);
    memory_fs_put_text(d, "broken.xpm", "\"1 1 1 1\",\n\"a c nonsense\",\n\"a\"");
    memory_fs_put_lines(d, "art/arms.legend", "TILE ^ item held weapon=bow view=strip.xpm ammo=5|");
    memory_fs_put_lines(
        d, "art/world.legend",
        "USE arms.legend|SKY strip.xpm|FOG 9,9,9 8|AMBIENT 99,99,99|MUSIC b.ogg|"
        "SOUND step a.wav|TILE , floor floor=strip.xpm frames=2 ceiling=sky|"
        "TILE t sprite texture=square.xpm light=255,170,80 sound=b.ogg|"
        "TILE k item texture=square.xpm key=red|TILE L door key=red texture=square.xpm|"
        "TILE g enemy texture=strip.xpm frames=2 death=strip.xpm missile=strip.xpm|");
    memory_fs_put_lines(d, "next.cub",
                        MEMORY_FS_HEADER "USE art/arms.legend|TILE X exit|11111|1N0X1|11111");
    memory_fs_put_lines(d, "open.cub", MEMORY_FS_HEADER "111|1N0|111");
    return 0;
}

static int clear_files(void **state) {
    memory_fs_clear(*state);
    free(*state);
    return 0;
}

#define WORLD                                                                                      \
    "USE art/world.legend|TITLE A world|HINT Go east|TILE X exit next=next.cub|"                   \
    "1111111|1EkLX11|1,t1g01|1111111"

static void valid_scenes_load_and_check(void **state) {
    static const char *const scenes[] = {"111|1N1|111", "S art/square.xpm|11111|1ND21|11111",
                                         "USE stock:world.legend|SKY stock:strip.xpm|111|1N1|111",
                                         WORLD};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        memory_fs_put_scene(*state, scenes[i]);
        refuse_each_request(load, *state, CUB_OK);
        refuse_each_request(check_twice, *state, CUB_OK);
    }
}

static void faulty_scenes_are_never_passed(void **state) {
    static const char *const scenes[] = {
        MEMORY_FS_HEADER "11111|1N001|11101|  1 1",
        MEMORY_FS_HEADER "11111|1N101|111 1",
        MEMORY_FS_HEADER "USE art/word.legend|TILE x sprit|1111|1Nx1|1111",
        MEMORY_FS_HEADER "TILE X exit next=open.cub|1111|1NX1|1111",
        MEMORY_FS_HEADER "USE art/world.legend|TILE X exit|SOUND step a.wav|11111|1NLX1|11111",
        MEMORY_FS_HEADER "USE stock:word.legend|SKY stock:../strip.xpm|111|1N1|111",
        "NO nort.xpm|SO broken.xpm|WE square.xpm|ea east.xpm|F 1,2|F 1,2,3|1N1||1S2",
    };
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        memory_fs_put_lines(*state, "maze.cub", scenes[i]);
        refuse_each_request(load, *state, CUB_INVALID);
        refuse_each_request(load_without_report, *state, CUB_INVALID);
        refuse_each_request(check_twice, *state, CUB_INVALID);
    }
}

static void a_file_is_mended_wholly_or_not_at_all(void **state) {
    memory_fs_put_lines(*state, "maze.cub",
                        "\xEF\xBB\xBFNO North.xpm\r|SO south.xpm|WE west.xpm|EA ART/Strip.xpm|"
                        "F 1, 2, 3|C 4,5,6|1 1 1|1 N 1|1 1 1|");
    refuse_each_request(mend, *state, CUB_OK);
}

static void a_demo_plays_into_the_next_level(void **state) {
    memory_fs_put_scene(*state, WORLD);
    memory_fs_put_lines(*state, "walk.demo",
                        "cub3D-demo 1|scene maze.cub|legend stock:arms.legend|allow bom|"
                        "30 forward|90 forward use|");
    refuse_each_request(replay, *state, CUB_OK);
}

static void a_faulty_demo_is_never_passed(void **state) {
    static const char *const demos[] = {
        "cub3D-demo 1|scene \"ma\\x7Ae.cub\"|1 forward|hash 0123456789abcdef|",
        "cub3D-demo 1|scene stock:nowhere.cub|",
        "cub3D-demo 1|scene nowhere.cub|allow bomb|1 forwards|",
    };
    memory_fs_put_scene(*state, "111|1N1|111");
    for (size_t i = 0; i < COUNT_OF(demos); i++) {
        memory_fs_put_lines(*state, "walk.demo", demos[i]);
        refuse_each_request(replay, *state, CUB_INVALID);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_scenes_load_and_check),
        cmocka_unit_test(faulty_scenes_are_never_passed),
        cmocka_unit_test(a_file_is_mended_wholly_or_not_at_all),
        cmocka_unit_test(a_demo_plays_into_the_next_level),
        cmocka_unit_test(a_faulty_demo_is_never_passed),
    };
    return cmocka_run_group_tests(tests, put_files, clear_files);
}
