// The rules, and checking scenes without playing them.
#pragma once

#include "cub3d.h"

// ---- Text ---------------------------------------------------------------------------------------

// Of `count` known words, the one that `typed` is probably a typo of. NULL if none.
const char *cub_nearest_word(const char *typed, const char *const *known, size_t count);

// ---- Rules and findings -------------------------------------------------------------------------

enum { CUB_RULE_SET_COUNT = CUB_RULES_FLOOD + 1 };

typedef struct cub_example {
    const char *file;
    const char *bytes; // NULL if the file is not there
    size_t size;
} cub_example;

typedef struct cub_rule {
    const char *code;
    cub_level levels[CUB_RULE_SET_COUNT];
    bool disputed; // only then may its level be changed
    const char *summary;
    const char *reason;
    const char *setting; // the other files that the examples assume, or NULL
    cub_example bad, good;
} cub_rule;

// NULL after the last.
const cub_rule *cub_rule_at(size_t index);
// NULL if there is no such code.
const cub_rule *cub_rule_find(const char *code);

// What an editor shows of a finding besides its text. A string is empty if it does not apply.
typedef struct cub_finding_notes {
    const char *guess;       // what is guessed, as the message ends with it
    const char *absent_path; // where a file was first looked for, if its absence is the only fault
    uint32_t leading_line;   // in a legend or a later level: the scene's line that leads there
    const char *cause_file;  // for an exit to a faulty level: where that level's first error is
    uint32_t cause_line, cause_column;
    bool has_fix; // a document of its file can fix it
} cub_finding_notes;

cub_finding_notes cub_finding_notes_of(const cub_finding *finding);

// ---- Checking -----------------------------------------------------------------------------------

// Checks scenes without keeping them, and decodes a texture once however many of them name it.
typedef struct cub_checker cub_checker;

cub_status cub_checker_create(const cub_allocator *allocator, cub_checker **checker);
void cub_checker_destroy(cub_checker *checker);

// Names the scenes that are about to be checked, all with the same legends, while no file but those
// scenes changes. Folders and later levels are then read once, and a scene that another of them
// leads to is judged as part of that one's game. `paths` must last until the next batch.
void cub_checker_begin_batch(cub_checker *checker, const char *const *paths, size_t count);

// As cub_scene_load, but it also judges the textures and sounds that loading has no need to open.
cub_status cub_checker_check(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report);

// For a caller that may hold only some of a project's files. The findings that have an
// `absent_path` go to `absent`, those of later levels too, so they hide none of the `faults`.
// `path` may name a legend.
cub_status cub_checker_check_partial(cub_checker *checker, const char *path,
                                     const cub_scene_options *options, cub_report *faults,
                                     cub_report *absent);

// Writes what `guess` makes of a scene, as a legend that will be saved as `legend_path`; NULL means
// in the working directory. `*legend` lasts until the checker is used again.
cub_status cub_checker_write_legend(cub_checker *checker, const char *path, const char *legend_path,
                                    const cub_scene_options *options, cub_report *report,
                                    const char **legend);

// A file's text with every fix applied.
typedef struct cub_fixed_text {
    const char *bytes;
    size_t size;
    const char *changes; // printable, one a line; empty if there was nothing to fix
} cub_fixed_text;

// Writes no file. `*result` lasts until the checker is used again.
cub_status cub_checker_fix(cub_checker *checker, const char *path, const cub_scene_options *options,
                           cub_fixed_text *result);
