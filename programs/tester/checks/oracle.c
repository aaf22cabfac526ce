#include "tester/checks/oracle.h"

#include "common/errors.h"
#include "tester/fixtures/scenes.h"
#include "tester/system/interrupt.h"

#include <string.h>

static bool counts(const suite *s, const cub_finding *finding) {
    const scene_form *form = &s->profile.form;
    const char *code = finding->code;
    const bool of_paths = strncmp(code, "path-not-from-", strlen("path-not-from-")) == 0 ||
                          strcmp(code, "path-ambiguous") == 0;
    return strcmp(code, texture_format_code(form->format)) != 0 &&
           !(of_paths && form->traits & FORM_TEXTURE_PATH);
}

typedef struct scene_reading {
    const suite *suite;
    const path *scene;
} scene_reading;

static bool is_extra_line(const suite *s, const char *line, size_t length) {
    for (size_t i = 0; i < s->options->header_count; i++) {
        const char *extra = s->options->header_lines[i];
        if (strlen(extra) == length && memcmp(extra, line, length) == 0) {
            return true;
        }
    }
    // The line's newline follows it, so these comparisons stay within the text.
    const char *door = form_door_element(&s->profile.form);
    if (door && strncmp(line, door, strlen(door)) == 0) {
        return true;
    }
    return s->profile.form.traits & FORM_ELEMENTS_2020 &&
           (strncmp(line, RESOLUTION_2020 "\n", length + 1) == 0 ||
            strncmp(line, SPRITE_2020, strlen(SPRITE_2020)) == 0);
}

// The program's own elements become spaces, so that every other line keeps its number.
static bool read_without_extras(void *context, const char *file, void *bytes, size_t size) {
    const scene_reading *r = context;
    const cub_reader *disk = cub_system_reader();
    if (!disk->read(disk->context, file, bytes, size)) {
        return false;
    }
    const bool is_scene = strcmp(file, r->scene->text) == 0;
    char *line = bytes, *const end = line + size;
    for (char *newline; is_scene && (newline = memchr(line, '\n', (size_t)(end - line)));
         line = newline + 1) {
        if (is_extra_line(r->suite, line, (size_t)(newline - line))) {
            memset(line, ' ', (size_t)(newline - line));
        }
    }
    return true;
}

static cub_reader reader_for(scene_reading *reading) {
    cub_reader reader = *cub_system_reader();
    reader.read = read_without_extras;
    reader.context = reading;
    return reader;
}

cub_status oracle_load(const suite *s, const path *file, cub_scene **scene) {
    scene_reading reading = {s, file};
    const cub_reader reader = reader_for(&reading);
    cub_scene_options options = *s->rules;
    options.reader = &reader;
    return cub_scene_load(file->text, &options, NULL, scene);
}

cub_level oracle_level(suite *s, const path *scene, const cub_scene_options *rules) {
    scene_reading reading = {s, scene};
    const cub_reader reader = reader_for(&reading);
    cub_scene_options options = *rules;
    options.reader = &reader;
    if (cub_checker_check(s->checker, scene->text, &options, s->findings) == CUB_NO_MEMORY) {
        fail_no_memory();
        interrupt_raise();
    }
    cub_level worst = CUB_ALLOW;
    const cub_finding *finding;
    for (size_t i = 0; (finding = cub_report_finding(s->findings, i)); i++) {
        worst = counts(s, finding) && finding->level > worst ? finding->level : worst;
    }
    return worst;
}

uint32_t oracle_faulty_line(suite *s, const path *scene, const char *code) {
    oracle_confirms(s, scene, code);
    const cub_finding *finding;
    for (size_t i = 0; code && (finding = cub_report_finding(s->findings, i)); i++) {
        if (strcmp(finding->code, code) == 0 && strcmp(finding->file, scene->text) == 0) {
            return cub_finding_excerpt(finding)->caret[0] ? finding->line : 0;
        }
    }
    return 0;
}

// Floor that is open where the player cannot reach it is of course unreachable too.
static bool follows_from(const char *code, const char *found) {
    return strcmp(code, "map-open-unreachable") == 0 && strcmp(found, "floor-unreachable") == 0;
}

bool oracle_confirms(suite *s, const path *scene, const char *code) {
    // `subject` is silent on this rule alone.
    const cub_override also = {"path-not-from-scene", CUB_WARNING};
    const cub_scene_options everything = {
        .rules = CUB_RULES_SUBJECT, .overrides = &also, .override_count = 1};
    oracle_level(s, scene, &everything);
    bool found = !code;
    const cub_finding *finding;
    for (size_t i = 0; (finding = cub_report_finding(s->findings, i)); i++) {
        if (code && strcmp(finding->code, code) == 0) {
            found = true;
        } else if (counts(s, finding) && !(code && follows_from(code, finding->code))) {
            return false;
        }
    }
    return found;
}

void oracle_compare(suite *s, const path *scene, bool played) {
    bool agrees[CUB_RULE_SET_COUNT];
    size_t agreeing = 0;
    for (cub_rules set = CUB_RULES_DEFAULT; set <= CUB_RULES_FLOOD; set++) {
        const cub_level level = oracle_level(s, scene, &(cub_scene_options){.rules = set});
        agrees[set] = played == (level != CUB_ERROR);
        agreeing += agrees[set];
    }
    if (agreeing > 0 && agreeing < CUB_RULE_SET_COUNT) {
        s->results.compared++;
        for (size_t set = 0; set < CUB_RULE_SET_COUNT; set++) {
            s->results.agreed[set] += agrees[set];
        }
    }
}
