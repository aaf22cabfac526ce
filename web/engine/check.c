// Findings, as `cub3D check` gives them, and what `--guess` makes of the faults.
#include "swatch.h"

// It lasts from one keystroke to the next, so that a texture is decoded once.
cub_checker *page_checker(void) {
    static cub_checker *checker;
    return checker || cub_checker_create(NULL, &checker) == CUB_OK ? checker : NULL;
}

static const char *noun_for(const char *path) {
    switch (cub_path_kind_of(path)) {
    case CUB_PATH_SCENE:
        return "level";
    case CUB_PATH_LEGEND:
        return "legend";
    case CUB_PATH_SOUND:
        return "sound";
    case CUB_PATH_TEXTURE:
        return "texture";
    default:
        return "file";
    }
}

static void answer_notes(cub_finding_notes notes) {
    if (notes.has_fix) {
        answer_flag("hasFix");
    }
    if (*notes.guess) {
        answer_text("guess", notes.guess);
    }
    if (*notes.absent_path) {
        answer_text("absentPath", notes.absent_path);
        answer_text("absentKind", noun_for(notes.absent_path));
    }
    if (notes.leading_line > 0) {
        answer_number("leadingLine", notes.leading_line);
    }
    if (*notes.cause_file) {
        answer_record("cause");
        answer_text("file", notes.cause_file);
        answer_number("line", notes.cause_line);
        answer_number("column", notes.cause_column);
        answer_number("endColumn", notes.cause_column);
        answer_end();
    }
}

static void answer_findings(const cub_report *report) {
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(report, i)); i++) {
        answer_record(NULL);
        answer_text("code", f->code);
        answer_text("severity", f->level == CUB_ERROR ? "error" : "warning");
        answer_text("file", f->file);
        answer_number("line", f->line);
        answer_number("column", f->column);
        answer_number("endColumn", cub_finding_excerpt(f)->end_column);
        answer_text("message", f->message);
        answer_text("help", f->help);
        answer_notes(cub_finding_notes_of(f));
        answer_end();
    }
}

// `path` names a scene or a legend.
cub_status FOR_PAGE(check)(const char *path, cub_rules rules) {
    cub_report *faults = NULL, *absent = NULL;
    cub_status status = CUB_NO_MEMORY;
    if (page_checker() && cub_report_create(NULL, &faults) == CUB_OK &&
        cub_report_create(NULL, &absent) == CUB_OK) {
        status =
            cub_checker_check_partial(page_checker(), path, page_options(rules), faults, absent);
        const size_t absences = cub_report_total(absent, CUB_ERROR);
        answer_number("errors", (double)(cub_report_total(faults, CUB_ERROR) + absences));
        answer_number("absent", (double)absences);
        answer_number("warnings", (double)cub_report_total(faults, CUB_WARNING));
        answer_list("findings");
        answer_findings(faults);
        answer_findings(absent);
        answer_end();
    }
    cub_report_destroy(faults);
    cub_report_destroy(absent);
    return status;
}

static void answer_guessed_tile(const cub_guessed_tile *tile) {
    answer_record(NULL);
    answer_text("character", (const char[]){tile->character, '\0'});
    answer_text("kind", tile->kind);
    answer_label(tile->texture ? tile->texture : tile->kind);
    answer_text("description", tile->description);
    answer_number("line", tile->first.line);
    answer_number("column", tile->first.column);
    answer_record("lines");
    for (size_t i = 0; cub_vocabulary_kind(i).name; i++) {
        answer_text(cub_vocabulary_kind(i).name, tile->lines[i]);
    }
    answer_end();
    answer_swatch(&tile->swatch);
    answer_end();
}

cub_status FOR_PAGE(guess)(const char *path, cub_rules rules) {
    cub_report *report;
    if (!page_checker() || cub_report_create(NULL, &report) != CUB_OK) {
        return CUB_NO_MEMORY;
    }
    cub_guesses found;
    const cub_status status =
        cub_checker_guess(page_checker(), path, page_options(rules), report, &found);
    answer_list("findings");
    answer_findings(report);
    answer_end();
    answer_list("tiles");
    for (size_t i = 0; i < found.tile_count; i++) {
        answer_guessed_tile(&found.tiles[i]);
    }
    answer_end();
    answer_list("rowLines");
    for (size_t y = 0; y < found.row_count; y++) {
        answer_number(NULL, found.row_lines[y]);
    }
    answer_end();
    cub_report_destroy(report);
    return status;
}
