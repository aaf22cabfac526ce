// What a document says of a scene or a legend. Every expected place is counted by hand.
#include <stdio.h>
#include <string.h>

#include "internal/document.h"
#include "support/counting_allocator.h"
#include "support/memory_fs.h"
#include "support/test.h"

#define WALLS "NO north.xpm\nSO south.xpm\nWE west.xpm\nEA east.xpm\n"
#define HEADER WALLS "F 16,32,48\nC 64,80,96\n"
#define ROOM "111\n1N1\n111\n"

typedef struct fixture {
    memory_fs memory_fs;
    cub_reader reader;
    cub_scene_options options;
    cub_document *document;
} fixture;

static int set_up(void **state) {
    fixture *f = *state = test_calloc(1, sizeof *f);
    memory_fs_put_walls(&f->memory_fs);
    f->reader = memory_fs_reader(&f->memory_fs);
    f->options.reader = &f->reader;
    return 0;
}

static int tear_down(void **state) {
    fixture *f = *state;
    cub_document_destroy(f->document);
    memory_fs_clear(&f->memory_fs);
    test_free(f);
    return 0;
}

static cub_document *open_text(fixture *f, const char *path, const char *source) {
    const cub_document_options options = {&f->options, source, strlen(source),
                                          .has_swatches = true};
    cub_document_destroy(f->document);
    assert_int_equal(cub_document_open(path, &options, &f->document), CUB_OK);
    return f->document;
}

static const cub_finding *finding_at(const cub_document *d, size_t index) {
    return cub_report_finding(cub_document_report(d), index);
}

static void tokens_have_kinds_and_ranges(void **state) {
    const cub_document *d =
        open_text(*state, "a.legend",
                  " # é\nTITLE é b\nFOG 1,2,3 9\nWHAT x\n"
                  "TILE d door texture=\"north.xpm\" opens=rise odd=1 secret\n");
    const struct {
        cub_token_kind kind;
        uint32_t line, from, to;
    } expected[] = {
        {CUB_TOKEN_COMMENT, 1, 2, 5},    {CUB_TOKEN_IDENTIFIER, 2, 1, 6},
        {CUB_TOKEN_TEXT, 2, 7, 10},      {CUB_TOKEN_IDENTIFIER, 3, 1, 4},
        {CUB_TOKEN_COLOR, 3, 5, 10},     {CUB_TOKEN_NUMBER, 3, 11, 12},
        {CUB_TOKEN_IDENTIFIER, 5, 1, 5}, {CUB_TOKEN_CHARACTER, 5, 6, 7},
        {CUB_TOKEN_KEYWORD, 5, 8, 12},   {CUB_TOKEN_PROPERTY, 5, 13, 20},
        {CUB_TOKEN_PATH, 5, 22, 31},     {CUB_TOKEN_PROPERTY, 5, 33, 38},
        {CUB_TOKEN_KEYWORD, 5, 39, 43},  {CUB_TOKEN_PROPERTY, 5, 50, 56},
    };
    for (size_t i = 0; i < 14; i++) {
        const cub_token *t = cub_document_token(d, i);
        assert_int_equal(t->kind, expected[i].kind);
        assert_int_equal(t->range.start.line, expected[i].line);
        assert_int_equal(t->range.start.column, expected[i].from);
        assert_int_equal(t->range.end.column, expected[i].to);
    }
    assert_null(cub_document_token(d, 14));
    // A legend needs neither the six elements nor a map.
    assert_null(cub_document_map(d));
    assert_string_equal(finding_at(d, 0)->code, "element-unknown");
    assert_int_equal(cub_finding_range(finding_at(d, 1)).end.column, 47);
    assert_null(finding_at(d, 2));
}

static void a_tile_knows_the_file_and_line_that_declared_it(void **state) {
    fixture *f = *state;
    memory_fs_put_text(&f->memory_fs, "a.legend", "\nTILE ! wall texture=east.xpm glow\n");
    const cub_document *d = open_text(f, "a.cub", "USE a.legend\n" HEADER ROOM);
    assert_null(cub_document_tile(d, 0)->element);
    const cub_tile_declaration *t = cub_document_tile(d, 1);
    assert_int_equal(t->character, '!');
    assert_string_equal(t->kind, "wall");
    assert_string_equal(t->element->file, "a.legend");
    assert_int_equal(t->element->range.start.line, 2);
    assert_int_equal(t->property_count, 2);
    assert_string_equal(t->properties[0].value, "east.xpm");
    assert_string_equal(t->properties[1].name, "glow");
    assert_string_equal(cub_document_element(d, 1)->name, "NO");
    assert_ptr_equal(cub_document_element(d, 7), t->element);
    assert_int_equal(cub_document_token(d, 2)->range.start.column, 1); // NO, and not the legend's
    cub_swatch swatch;
    cub_document_tile_swatch(d, '!', &swatch);
    assert_int_equal(swatch.thumbnail[0], 0xFF000000U | EAST_COLOR);
    cub_document_element_swatch(d, "F", &swatch);
    assert_int_equal(swatch.color, FLOOR_COLOR);
}

static void a_leak_runs_from_the_hole_to_the_player(void **state) {
    const cub_document *d = open_text(*state, "a.cub", HEADER "1 1 1 1\n1 N 0 1\n1 1 0 1\n");
    const cub_map_layout *map = cub_document_map(d);
    assert_true(map->width == 4 && map->height == 3 && map->column_step == 2);
    assert_true(map->row_lines[2] == 9 && map->player.x == 1 && map->player.y == 1);
    assert_int_equal(cub_document_cell(d, (cub_map_position){2, 2}), '0');
    assert_int_equal(cub_document_cell(d, (cub_map_position){-5, 99}), ' ');
    const cub_leak *leak = cub_document_leak(d, 0);
    const cub_map_position path[] = {{2, 2}, {2, 1}, {1, 1}};
    assert_int_equal(leak->cell_count, 3);
    assert_memory_equal(leak->cells, path, sizeof path);
    assert_true(leak->hole.line == 9 && leak->hole.column == 5);
    assert_null(cub_document_leak(d, 1));
}

// Applies the fix of the first finding with this code, or every fix for NULL.
static cub_fix assert_fixed(fixture *f, const char *source, const char *code, const char *wanted) {
    cub_document *d = open_text(f, "a.cub", source);
    size_t index = 0;
    while (code && strcmp(finding_at(d, index)->code, code) != 0) {
        index++;
    }
    cub_fix fix;
    assert_int_equal(cub_document_fix(d, code ? finding_at(d, index) : NULL, &fix), CUB_OK);
    char result[512];
    (void)snprintf(result, sizeof result, "%.*s%s%s", (int)fix.offset, source, fix.replacement,
                   source + fix.offset + fix.size);
    assert_string_equal(result, wanted);
    return fix;
}

static void a_fix_changes_only_its_own_fault(void **state) {
    fixture *f = *state;
    const cub_override denied[] = {{"bom", CUB_ERROR}, {"crlf", CUB_ERROR}};
    f->options = (cub_scene_options){CUB_RULES_STRICT, denied, 2, .reader = &f->reader};
#define BOM "\xEF\xBB\xBF"
    const char *source = BOM WALLS "F 1, 2,3\r\nC \"4,5,6\"\n" ROOM;
    assert_fixed(f, source, "bom", WALLS "F 1, 2,3\r\nC \"4,5,6\"\n" ROOM);
    assert_fixed(f, source, "color-syntax", BOM WALLS "F 1, 2,3\r\nC 4,5,6\n" ROOM);
    cub_fix fix = assert_fixed(f, source, "crlf", BOM WALLS "F 1, 2,3\nC \"4,5,6\"\n" ROOM);
    assert_memory_equal(&fix.range, (&(cub_text_range){{5, 9}, {6, 1}}), sizeof fix.range);
    fix = assert_fixed(f, source, "color-spaces", BOM WALLS "F 1,2,3\r\nC \"4,5,6\"\n" ROOM);
    assert_memory_equal(&fix.range, (&(cub_text_range){{5, 5}, {5, 6}}), sizeof fix.range);
    assert_fixed(f, source, NULL, WALLS "F 1,2,3\nC 4,5,6\n" ROOM);
    assert_fixed(f, "```\n" HEADER ROOM "```\n", "element-unknown", HEADER ROOM);
    assert_fixed(f, HEADER "1 1 1\n1 N 1\n1 1 1\n", "dialect-spaced", HEADER ROOM);
    assert_fixed(f, HEADER, "map-missing", HEADER);
    assert_false(cub_document_can_fix(f->document, finding_at(f->document, 0)));
}

static void any_allocation_may_fail(void **state) {
    fixture *f = *state;
    const char source[] = HEADER "TILE x wall glow\r\n1x1\n1N0\n111\n";
    cub_status status = CUB_NO_MEMORY;
    for (size_t refuse = 1; status != CUB_OK; refuse++) {
        counting_allocator counts = {.refuse = refuse};
        const cub_allocator allocator = counting_allocator_interface(&counts);
        f->options.allocator = &allocator;
        const cub_document_options options = {&f->options, source, .size = sizeof source - 1};
        cub_document *d;
        status = cub_document_open("a.cub", &options, &d);
        status = status == CUB_OK ? cub_document_fix(d, NULL, &(cub_fix){0}) : status;
        assert_int_equal(status, counts.requests < refuse ? CUB_OK : CUB_NO_MEMORY);
        cub_document_destroy(d);
        assert_int_equal(counts.live, 0);
    }
}

static void a_missing_file_is_a_finding(void **state) {
    fixture *f = *state;
    const cub_document_options options = {.scene = &f->options};
    assert_int_equal(cub_document_open("none.cub", &options, &f->document), CUB_OK);
    assert_string_equal(finding_at(f->document, 0)->code, "scene-unreadable");
    assert_null(cub_document_map(f->document));
    assert_null(cub_document_tile(f->document, 0));
}

static void the_vocabulary_ties_properties_to_kinds(void **state) {
    (void)state;
    assert_true(cub_vocabulary_element(5).is_required && !cub_vocabulary_element(6).is_required);
    size_t index = 0;
    while (strcmp(cub_vocabulary_property(index).name, "secret") != 0) {
        index++;
    }
    assert_string_equal(cub_vocabulary_kind(2).name, "door");
    assert_int_equal(cub_vocabulary_property(index).kinds, 1 << 2);
    assert_null(cub_vocabulary_property(index).example);
}

static void a_scene_loads_from_memory(void **state) {
    fixture *f = *state;
    memory_fs_put_text(&f->memory_fs, "maps/a.legend", "R 640 480\n");
    const char source[] = "USE a.legend\n" HEADER ROOM "not read";
    cub_scene *scene;
    assert_int_equal(
        cub_scene_load_memory(source, strlen(source) - 8, "maps/my\n", &f->options, NULL, &scene),
        CUB_OK);
    uint32_t width;
    uint32_t height;
    assert_true(cub_scene_resolution(scene, &width, &height) && width == 640 && height == 480);
    assert_string_equal(cub_scene_title(scene), "my\\x0A");
    cub_scene_destroy(scene);
    assert_int_equal(
        cub_scene_load_memory(source, strlen(source) - 8, NULL, &f->options, NULL, &scene),
        CUB_INVALID);
    assert_int_equal(cub_scene_load_memory(NULL, 0, NULL, NULL, NULL, &scene), CUB_INVALID);
    assert_int_equal(cub_scene_load_memory(NULL, 1, NULL, NULL, NULL, &scene), CUB_BAD_ARGUMENT);
    assert_null(scene);
    assert_string_equal(cub_rules_name(CUB_RULES_FLOOD), "flood");
    assert_null(cub_rules_name(CUB_RULES_FLOOD + 1));
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

static void layers_give_their_lines_and_each_cell_s_heights(void **state) {
    const cub_document *d = open_text(*state, "a.cub",
                                      HEADER "TILE t floor teleport=Up sends=bell\n"
                                             "11111\n1Ntt1\n11111\n\nFLOORS 0.5\n\n.\n..3\n.\n");
    const cub_layer_layout *floors = cub_document_layer(d, CUB_LAYER_FLOORS);
    assert_int_equal(floors->heading_line, 12);
    assert_true(floors->step == 0.5);
    assert_int_equal(floors->row_count, 3);
    assert_int_equal(floors->row_lines[1], 15);
    assert_null(cub_document_layer(d, CUB_LAYER_CEILINGS));
    const cub_cell_heights raised = cub_document_heights(d, (cub_map_position){2, 1});
    assert_true(raised.floor == 1.5 && raised.ceiling == 2.5);
    assert_true(cub_document_heights(d, (cub_map_position){2, 0}).ceiling == 2.5);
    assert_true(cub_document_heights(d, (cub_map_position){-1, 9}).ceiling == 0);
    size_t i = 0;
    while (cub_document_tile(d, i)->character != 't') {
        i++;
    }
    assert_string_equal(cub_document_tile(d, i)->pair, "up");
    assert_string_equal(cub_document_tile(d, i)->sends, "bell");
    assert_string_equal(cub_document_tile(d, i)->receives, "");
    assert_string_equal(cub_vocabulary_layer(CUB_LAYER_CEILINGS).name, "CEILINGS");
    assert_null(cub_vocabulary_layer(CUB_LAYER_COUNT).name);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(tokens_have_kinds_and_ranges),
        TEST(layers_give_their_lines_and_each_cell_s_heights),
        TEST(a_tile_knows_the_file_and_line_that_declared_it),
        TEST(a_leak_runs_from_the_hole_to_the_player),
        TEST(a_fix_changes_only_its_own_fault),
        TEST(any_allocation_may_fail),
        TEST(a_missing_file_is_a_finding),
        TEST(the_vocabulary_ties_properties_to_kinds),
        TEST(a_scene_loads_from_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
