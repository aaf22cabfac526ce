// A scene may go right up to each limit that the manual states, and no further.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cub3d_internal.h"
#include "support/assert_findings.h"
#include "support/test.h"

#define ROOM "|111|1N1|111"

static void assert_repeated(const char *before, char c, size_t count, const char *after,
                            const char *findings) {
    char *lines;
    size_t size;
    FILE *out = open_memstream(&lines, &size);
    fprintf(out, "%s%s", MEMORY_FS_HEADER, before);
    for (size_t i = 0; i < count; i++) {
        fputc(c, out);
    }
    fputs(after, out);
    fclose(out);
    assert_scene(CUB_RULES_DEFAULT, lines, findings);
    free(lines);
}

static void a_title_has_256_bytes_within_its_quotes(void **state) {
    (void)state;
    assert_repeated("TITLE \"", 'a', 256, "\"" ROOM, "");
    assert_repeated("TITLE \"", 'a', 257, "\"" ROOM, "7:7 limit");
    assert_repeated("TITLE \"", 'a', 256, ROOM, "7:7 limit");
}

static void a_path_has_under_4096_bytes(void **state) {
    (void)state;
    assert_repeated("SKY .", '/', 4095 - sizeof "east.xpm", "east.xpm" ROOM, "");
    assert_repeated("SKY .", '/', 4096 - sizeof "east.xpm", "east.xpm" ROOM,
                    "7:5 texture-unreadable");
}

static void assert_lights(int count, const char *findings) {
    char *lines;
    size_t size;
    FILE *out = open_memstream(&lines, &size);
    fputs(MEMORY_FS_HEADER "TILE , floor light=9,9,9 radius=0.5|111|1N1|", out);
    for (int i = 0; i < count; i++) {
        fputs("1,1|", out);
    }
    fputs("111", out);
    fclose(out);
    assert_scene(CUB_RULES_DEFAULT, lines, findings);
    free(lines);
}

static void a_map_has_4096_lights(void **state) {
    (void)state;
    assert_lights(4096, "");
    assert_lights(4097, "8:1 limit");
}

// A file system that makes up its files: N.cub leads to the level after it until `last`, and
// many.cub uses that many empty legends. It tells no identities, so paths have to serve.
static char *made_up(const char *path, long last) {
    char *end;
    const long number = strtol(path, &end, 10);
    char *bytes;
    size_t size;
    FILE *out = open_memstream(&bytes, &size);
    const char *header = "NO 0.xpm\nSO 0.xpm\nWE 0.xpm\nEA 0.xpm\nF 1,2,3\nC 1,2,3\n";
    if (end == path) {
        for (long i = 1; i <= last; i++) {
            fprintf(out, "USE %ld.legend\n", i);
        }
        fprintf(out, "%s111\n1N1\n111", header);
    } else if (end[1] == 'c') {
        fprintf(out, "%sTILE X exit next=%ld.cub\n1111\n1NX1\n1111", header, number % last + 1);
    } else if (end[1] == 'x') {
        fputs("\"1 1 1 1\",\"a c red\",\"a\"", out);
    }
    fclose(out);
    return bytes;
}

static void inspect(void *last, const char *path, cub_file_info *info) {
    char *bytes = made_up(path, *(long *)last);
    *info = (cub_file_info){.kind = CUB_FILE_REGULAR, .size = strlen(bytes)};
    free(bytes);
}

static bool read_file(void *last, const char *path, void *into, size_t size) {
    char *bytes = made_up(path, *(long *)last);
    memcpy(into, bytes, size);
    free(bytes);
    return true;
}

static void assert_limit_is(const char *path, long limit) {
    cub_report *report;
    assert_int_equal(cub_report_create(NULL, &report), CUB_OK);
    for (long last = limit; last <= limit + 1; last++) {
        const cub_reader reader = {inspect, read_file, .context = &last};
        cub_checker *checker;
        assert_int_equal(cub_checker_create(NULL, &checker), CUB_OK);
        assert_int_equal(
            cub_checker_check(checker, path, &(cub_scene_options){.reader = &reader}, report),
            last > limit ? CUB_INVALID : CUB_OK);
        cub_checker_destroy(checker);
    }
    assert_string_equal(cub_report_finding(report, 0)->code, "limit");
    assert_null(cub_report_finding(report, 1));
    cub_report_destroy(report);
}

static void a_game_has_256_levels(void **state) {
    (void)state;
    assert_limit_is("1.cub", 256);
}

static void a_scene_has_256_legends(void **state) {
    (void)state;
    assert_limit_is("many.cub", 256);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_title_has_256_bytes_within_its_quotes),
        cmocka_unit_test(a_path_has_under_4096_bytes),
        cmocka_unit_test(a_map_has_4096_lights),
        cmocka_unit_test(a_game_has_256_levels),
        cmocka_unit_test(a_scene_has_256_legends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
