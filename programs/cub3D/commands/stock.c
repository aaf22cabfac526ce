// cub3D stock: what the assets that come with the program hold.
#include "common/errors.h"
#include "common/game/loaded_game.h"
#include "common/terminal.h"
#include "cub3D/commands/commands.h"
#include "cub3D/stock/tile_listing.h"
#include "internal/checker.h"
#include "internal/program_parts.h"

#include <fts.h>
#include <limits.h>
#include <string.h>

#define PREFIX "stock:"

static int by_name(const FTSENT **a, const FTSENT **b) {
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

// Prints every file at or below `root`, whose first `skipped` bytes are the stock's own folder.
static exit_status list_files(char *root, size_t skipped) {
    char *const roots[] = {root, NULL};
    FTS *tree = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, by_name);
    if (!tree) {
        fail_no_memory();
        return EXIT_FAILED;
    }
    for (const FTSENT *each; (each = fts_read(tree));) {
        if (each->fts_info == FTS_F) {
            fputs(PREFIX, stdout);
            terminal_write(stdout, each->fts_path + skipped);
            putchar('\n');
        }
    }
    fts_close(tree);
    return EXIT_OK;
}

static exit_status print_lines(const cub_document *document, const char *characters) {
    for (const char *c = characters; *c; c++) {
        if (!tile_listing_print_line(document, *c)) {
            fail("there is no TILE line for '%c'", *c);
            hint("leave out the characters to list those that have one");
            return EXIT_FAILED;
        }
    }
    return EXIT_OK;
}

// `characters` is NULL for a summary of them all.
static exit_status list_tiles(const char *path, const char *characters) {
    const cub_document_options options = {.skips_later_levels = true};
    cub_document *document;
    if (!load_status_report(cub_document_open(path, &options, &document), NULL)) {
        return EXIT_FAILED;
    }
    const cub_report *report = cub_document_report(document);
    exit_status status = EXIT_OK;
    if (cub_report_total(report, CUB_ERROR) > 0) {
        load_status_report(CUB_INVALID, report);
        status = EXIT_FAILED;
    } else if (characters) {
        status = print_lines(document, characters);
    } else {
        tile_listing_print(document);
    }
    cub_document_destroy(document);
    return status;
}

static bool has_tiles(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot && (strcmp(dot, ".legend") == 0 || strcmp(dot, ".cub") == 0);
}

// Opening the path makes the library say why it leads nowhere.
static exit_status reject_missing(const char *path) {
    cub_document *document;
    if (load_status_report(cub_document_open(path, NULL, &document), NULL)) {
        const cub_report *report = cub_document_report(document);
        const cub_finding *why;
        for (size_t i = 0; (why = cub_report_finding(report, i)); i++) {
            if (strcmp(why->code, "scene-unreadable") == 0) {
                fail("%s", why->message);
                hint("%s", why->help);
            }
        }
        cub_document_destroy(document);
    }
    return EXIT_FAILED;
}

static exit_status stock(const invocation *c) {
    const char *typed = c->operand_count > 0 ? c->operands[0] : "";
    const char *name = typed + (strncmp(typed, PREFIX, strlen(PREFIX)) == 0 ? strlen(PREFIX) : 0);
    if (c->operand_count > (has_tiles(name) ? 2 : 1)) {
        fail("'%s' is one argument too many", c->operands[c->operand_count - 1]);
        hint("after a legend, write its characters as one word");
        return EXIT_WRONG_CALL;
    }
    char path[PATH_MAX];
    char found[PATH_MAX];
    snprintf(path, sizeof path, PREFIX "%s", name);
    if (!cub_stock_find(path, found, sizeof found)) {
        return reject_missing(path);
    }
    return has_tiles(name) ? list_tiles(path, c->operand_count > 1 ? c->operands[1] : NULL)
                           : list_files(found, strlen(found) - strlen(name));
}

const command stock_command = {
    .name = "stock",
    .usage = "[FOLDER | LEGEND [CHARACTERS]]",
    .summary = "List the pictures, sounds and tiles that come with cub3D.",
    .details = "A scene names them by paths that begin stock:, from any folder.\n"
               "\n"
               "  cub3D stock                          every file\n"
               "  cub3D stock sound                    the files in one folder\n"
               "  cub3D stock cast/cast.legend         its characters, and those left free\n"
               "  cub3D stock cast/cast.legend gb      their TILE lines, to copy and change\n",
    .takes_many = true,
    .run = stock,
};
