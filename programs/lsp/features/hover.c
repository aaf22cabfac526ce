// Hover: a cell's coordinates and heights, a tile and its links, a word's meaning, a texture's
// picture, and the rules behind findings.
#include "common/findings.h"
#include "common/frames/png_url.h"
#include "lsp/features/cursor.h"
#include "lsp/features/diagnostics.h"
#include "lsp/features/features.h"
#include "lsp/features/glossary.h"
#include "lsp/features/links.h"
#include "lsp/text/markup.h"

#include "common/files/canonical_path.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CODE = 64 };

static void describe_rule(markup *m, const cub_rule *rule) {
    markup_paragraph(m);
    markup_code(m, rule->code);
    fputs(": ", m->stream);
    markup_prose(m, rule->summary);
    markup_paragraph(m);
    markup_prose(m, rule->reason);
    markup_paragraph(m);
    fputs(rule->disputed ? "By rule set" : "This is always an error", m->stream);
    for (cub_rules set = 0; rule->disputed && cub_rules_name(set); set++) {
        const cub_level level = rule->levels[set];
        fprintf(m->stream, "%s %s under %s", set == 0 ? ":" : ",",
                level == CUB_ALLOW ? "allowed" : findings_severity(level), cub_rules_name(set));
    }
    fputc('.', m->stream);
}

// A demo's header may name a rule.
static const cub_rule *rule_of_token(const cub_token *token) {
    char code[MAX_CODE];
    snprintf(code, sizeof code, "%.*s", (int)token->size, token->text);
    return token->kind == CUB_TOKEN_KEYWORD ? cub_rule_find(code) : NULL;
}

static void describe_findings(markup *m, const query *q, cub_extent *extent) {
    cub_document *document = q->file->document;
    const char *latest = "";
    const cub_finding *f;
    for (size_t i = 0; (f = cub_report_finding(cub_document_report(document), i)); i++) {
        if (!finding_is_own(q->file, f) || strcmp(f->code, latest) == 0) {
            continue;
        }
        const cub_extent e = cub_document_finding_extent(document, f);
        if (e.start == q->at.start || (e.start < q->at.start && q->at.start < e.end)) {
            describe_rule(m, cub_rule_find(f->code));
            latest = f->code;
            *extent = extent->start < extent->end ? *extent : e;
        }
    }
}

// `path` may be NULL, or name a file of another kind.
static void describe_texture(markup *m, const query *q, const char *path) {
    cub_preview *preview =
        path && cub_path_kind_of(path) == CUB_PATH_TEXTURE ? malloc(sizeof *preview) : NULL;
    if (preview && cub_document_preview(q->file->document, path, preview)) {
        markup_paragraph(m);
        markup_code(m, path_file_name(path));
        fprintf(m->stream, ", %u x %u pixels", preview->texture_width, preview->texture_height);
        if (m->is_markdown && q->shows_pictures) {
            fputs("\n\n![texture](", m->stream);
            png_url_write(m->stream,
                          &(framebuffer){preview->width, preview->height, preview->pixels});
            fputc(')', m->stream);
        }
    }
    free(preview);
}

// The declaration of the picture that the tile is best known by, or NULL.
static const cub_declaration *picture_of(const cub_document *document,
                                         const cub_tile_declaration *tile) {
    const bool is_floor = strcmp(tile->kind, "floor") == 0;
    for (size_t i = 0; i < tile->property_count; i++) {
        const cub_declaration *p = &tile->properties[i];
        if (strcmp(p->name, is_floor ? "floor" : "texture") == 0 || strcmp(p->name, "north") == 0) {
            return p;
        }
    }
    return tile_default_element(document, tile);
}

static const char *role_of(const cub_tile_declaration *tile) {
    switch (tile->character) {
    case 'N':
        return "the player, facing north";
    case 'S':
        return "the player, facing south";
    case 'E':
        return "the player, facing east";
    case 'W':
        return "the player, facing west";
    default:
        return tile->kind;
    }
}

static void describe_tile(markup *m, const cub_tile_declaration *tile) {
    markup_paragraph(m);
    if (tile->character == ' ') {
        fputs("Outside the map", m->stream);
        return;
    }
    markup_code(m, (const char[]){tile->character, '\0'});
    fprintf(m->stream, ": %s", role_of(tile));
    if (tile->element) {
        fprintf(m->stream, ", declared on line %u of ", tile->element->range.start.line);
        markup_code(m, path_file_name(tile->element->file));
        markup_paragraph(m);
        markup_code(m, tile->element->value);
    }
}

static void describe_cell(markup *m, const cub_document *document, const cursor_target *target) {
    if (target->layer) {
        markup_code(m, target->layer);
    }
    fprintf(m->stream, "%s x %d, y %d", target->layer ? " over cell" : "Cell", target->cell.x,
            target->cell.y);
    const bool has_layers = cub_document_layer(document, CUB_LAYER_FLOORS) ||
                            cub_document_layer(document, CUB_LAYER_CEILINGS);
    const cub_tile_declaration *tile =
        tile_named(document, cub_document_cell(document, target->cell));
    const char *kind = tile ? tile->kind : "void";
    if (!has_layers || strcmp(kind, "void") == 0) {
        return;
    }
    const cub_cell_heights h = cub_document_heights(document, target->cell);
    if (strcmp(kind, "wall") == 0 || strcmp(kind, "switch") == 0 || strcmp(kind, "portal") == 0) {
        fprintf(m->stream, ": top at %g", h.ceiling);
    } else if (h.is_under_sky) {
        fprintf(m->stream, ": floor at %g, under the sky", h.floor);
    } else {
        fprintf(m->stream, ": floor at %g, ceiling at %g", h.floor, h.ceiling);
    }
}

// Lists the other tiles of a channel or a pair, if there are any.
static void describe_link(markup *m, const cub_document *document, const cub_declaration *end) {
    const char *lead = strcmp(end->name, "sends") == 0      ? " is received by "
                       : strcmp(end->name, "receives") == 0 ? " is sent by "
                                                            : " is shared with ";
    size_t count = 0;
    const cub_tile_declaration *tile;
    for (size_t i = 0; (tile = cub_document_tile(document, i)); i++) {
        for (size_t j = 0; j < tile->property_count; j++) {
            if (&tile->properties[j] == end || !link_joins(end, &tile->properties[j])) {
                continue;
            }
            if (count++ == 0) {
                markup_paragraph(m);
                markup_code(m, end->value);
            }
            fprintf(m->stream, "%sthe %s ", count == 1 ? lead : ", ", tile->kind);
            markup_code(m, (const char[]){tile->character, '\0'});
        }
    }
}

static void describe_word(markup *m, const cursor_target *target) {
    const cub_token *t = target->token;
    const char *meaning = NULL;
    if (target->property) {
        meaning = glossary_find(target->property->name, strlen(target->property->name));
    } else if (t && (t->kind == CUB_TOKEN_IDENTIFIER || t->kind == CUB_TOKEN_KEYWORD)) {
        meaning = glossary_find(t->text, t->size);
    }
    if (meaning) {
        markup_paragraph(m);
        markup_prose(m, meaning);
    }
}

// The picture comes last, so that it pushes no text out of view.
json_t *hover(const query *q) {
    cub_document *document = q->file->document;
    markup m;
    if (!markup_begin(&m, q->shows_markdown)) {
        return NULL;
    }
    cursor_target target = cursor_target_at(q->file, q->at.start);
    if (target.is_cell) {
        describe_cell(&m, document, &target);
    }
    if (target.tile) {
        describe_tile(&m, target.tile);
        for (size_t i = 0; i < target.tile->property_count; i++) {
            describe_link(&m, document, &target.tile->properties[i]);
        }
    }
    if (cub_path_kind_of(q->file->path) != CUB_PATH_DEMO) {
        describe_word(&m, &target);
    }
    if (target.property) {
        describe_link(&m, document, target.property);
    }
    const cub_rule *named = target.token ? rule_of_token(target.token) : NULL;
    if (named) {
        describe_rule(&m, named);
    }
    describe_findings(&m, q, &target.extent);
    const cub_declaration *picture = target.tile ? picture_of(document, target.tile) : NULL;
    if (picture) {
        describe_texture(&m, q, cub_document_declared_file(document, picture));
    } else if (target.token && target.token->kind == CUB_TOKEN_PATH) {
        describe_texture(&m, q, cub_document_token_file(document, target.token));
    }
    json_t *contents = markup_finish(&m);
    return json_is_null(contents) ? contents
                                  : json_pack("{so so}", "contents", contents, "range",
                                              text_buffer_range(&q->file->text, target.extent));
}
