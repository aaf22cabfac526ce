// Any bytes as a scene. Its findings must be complete and printable, the checker must agree with
// the loader, a valid scene must play, and mending a second time must change nothing.
#include <assert.h>
#include <string.h>

#include "base/utf8.h"
#include "cub3d_internal.h"
#include "support/disk.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static const char path[] = "maps/maze.cub";

static const char legend[] = "TILE 3 wall texture=near.xpm\nTILE , floor floor=red.png\n";

static void must(cub_status status) {
    assert(status == CUB_OK);
}

static void put_textures(disk *d) {
    static const uint32_t pixels[] = {0xFF0000, 0x00FF00, 0x0000FF, 0xFF000000, 0xFFFFFF, 0};
    disk_put_walls(d);
    disk_put_xpm(d, "maps/near.xpm", 2, 3, pixels);
    disk_put_xpm(d, "near.xpm", 3, 2, pixels);
    disk_put_xpm(d, "textures/Old Door.XPM", 1, 6, pixels);
    disk_put_xpm(d, "disguised.png", 1, 1, pixels);
    disk_put_text(d, "broken.xpm", "\"1 1 1 1\",\n\"a c \x1B\"");
    disk_put_text(d, "huge.xpm", "\"20000 1 1 1\"");

    disk_put_text(d, "maps/good.legend", legend);
    disk_put_text(d, "loop.legend", "USE loop.legend\nTILE 4 wal\n");

    // One red pixel.
    static const char png[] = "\211PNG\15\12\32\12"
                              "\0\0\0\15IHDR\0\0\0\1\0\0\0\1\10\2\0\0\0\220\167S\336"
                              "\0\0\0\14IDAT\170\234\143\370\317\300\0\0\3\1\1\0\311\376\222\357"
                              "\0\0\0\0IEND\256B\140\202";
    disk_put(d, "red.png", png, sizeof png - 1);
}

static bool is_printable(const char *string, bool has_lines) {
    for (span rest = span_of(string); rest.length > 0;) {
        const span character = utf8_take(&rest);
        if (!utf8_is_printable(character) && !(has_lines && *character.start == '\n')) {
            return false;
        }
    }
    return true;
}

static void check_finding(const cub_finding *f, size_t file_size) {
    assert(f->code && cub_rule_find(f->code));
    assert(f->level == CUB_WARNING || f->level == CUB_ERROR);
    if (strcmp(f->file, path) != 0) {
        file_size = sizeof legend;
    }
    assert(f->line >= 1 && f->line <= file_size + 1);
    assert(f->column >= 1 && f->column <= file_size + 1);
    assert(f->message[0] && is_printable(f->message, false));
    assert(f->help[0] && is_printable(f->help, false));
    const cub_excerpt *excerpt = cub_finding_excerpt(f);
    assert(is_printable(excerpt->above, true) && is_printable(excerpt->below, true));
    assert(is_printable(excerpt->caret, false));
}

static void check_report(const cub_report *report, cub_status verdict, size_t file_size) {
    bool shows_an_error = false;
    const cub_finding *before = NULL;
    for (size_t i = 0; cub_report_finding(report, i); i++) {
        const cub_finding *f = cub_report_finding(report, i);
        check_finding(f, file_size);
        if (strcmp(f->file, path) != 0) {
            shows_an_error |= f->level == CUB_ERROR;
            continue;
        }
        assert(!before || before->line < f->line ||
               (before->line == f->line && before->column <= f->column));
        shows_an_error |= f->level == CUB_ERROR;
        before = f;
    }
    assert(verdict == (cub_report_total(report, CUB_ERROR) > 0 ? CUB_INVALID : CUB_OK));
    assert(shows_an_error == (verdict == CUB_INVALID));
}

static void play(const cub_scene *scene) {
    enum { SIDE = 16 };
    uint32_t pixels[SIDE * SIDE];
    cub_game *game;
    cub_renderer *renderer;
    must(cub_game_create(scene, &game));
    must(cub_renderer_create(&(cub_renderer_options){SIDE, SIDE, .threads = 1}, &renderer));
    for (int tick = 0; tick < 30; tick++) {
        cub_game_step(game, &(cub_input){.buttons = CUB_FORWARD | CUB_RUN | CUB_TURN_LEFT |
                                                    CUB_USE | CUB_FIRE});
    }
    cub_renderer_draw(renderer, game, &(cub_frame){.pixels = pixels});
    cub_renderer_destroy(renderer);
    cub_game_destroy(game);
}

static void check_mending(cub_checker *checker, disk *d, const cub_scene_options *options,
                          cub_status verdict) {
    cub_mended mended;
    must(cub_checker_mend(checker, path, options, &mended));
    assert(is_printable(mended.changes, true));
    const size_t size = mended.size;
    disk_put(d, path, mended.bytes, size);
    must(cub_checker_mend(checker, path, options, &mended));
    assert(mended.size == size && !mended.changes[0]);
    if (verdict == CUB_OK) {
        must(cub_checker_check(checker, path, options, NULL));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    disk d = {0};
    disk_put(&d, path, bytes, size);
    put_textures(&d);
    const cub_reader reader = disk_reader(&d);
    // The size chooses the rule set, so that every input is a plain scene.
    const cub_scene_options options = {(cub_rules)(size % CUB_RULE_SET_COUNT), .reader = &reader};
    cub_report *report;
    cub_checker *checker;
    must(cub_report_create(NULL, &report));
    must(cub_checker_create(NULL, &checker));

    cub_scene *scene;
    const cub_status verdict = cub_scene_load(path, &options, report, &scene);
    check_report(report, verdict, size);
    assert((scene != NULL) == (verdict == CUB_OK));
    if (scene) {
        play(scene);
    }
    const size_t errors = cub_report_total(report, CUB_ERROR);
    const cub_status checked = cub_checker_check(checker, path, &options, report);
    assert(checked == verdict && cub_report_total(report, CUB_ERROR) == errors);
    check_mending(checker, &d, &options, verdict);

    cub_scene_destroy(scene);
    cub_checker_destroy(checker);
    cub_report_destroy(report);
    disk_clear(&d);
    return 0;
}
