// The calls that open a document, and read it.
#include "api/document.h"
#include "api/load_common.h"
#include "api/scene_options.h"
#include "demo/document.h"
#include "format/document/swatch.h"
#include "format/document/text_difference.h"
#include "format/load.h"
#include "sys/default_allocator.h"

static void list_tiles(cub_document *d) {
    const annotations *a = &d->annotations;
    for (size_t c = 0; c < TILE_COUNT && !d->is_demo; c++) {
        const tile *made = &d->loader.scene->tiles[c];
        const tile_kind kind = made->kind;
        const tile_annotation *t = &a->tiles[c];
        if (kind != TILE_UNDECLARED) {
            d->tiles[d->tile_count++] = (cub_tile_declaration){
                .character = (char)c,
                .kind = kind == TILE_VOID ? "void" : tile_kind_name(kind),
                .element = t->has_element ? &a->elements.items[t->element] : NULL,
                .properties =
                    t->property_count > 0 ? &a->properties.items[t->first_property] : NULL,
                .property_count = t->property_count,
                .sends = made->sends.letters,
                .receives = made->receives.letters,
                .pair = made->pair.letters,
            };
        }
    }
}

// A copy, or zeros if the file is to be read. Text past the limit is refused without being read.
static span keep_text(cub_document *d, const cub_document_options *options) {
    const span given = {options->text, options->size};
    if (!given.start || given.length > LIMIT_FILE_BYTES) {
        return given;
    }
    const char *copy = text_copy(&d->memory, given);
    return (span){copy, d->memory.failed ? 0 : given.length};
}

static cub_status read_demo(cub_document *d, const char *path,
                            const cub_document_options *options) {
    const cub_scene_options scene = options_copy(&d->memory, options->scene);
    loader *l = &d->loader;
    *l = (loader){.scratch = &d->memory,
                  .setting = {scene.reader, scene.stock, .batch = &d->batch},
                  .annotations = &d->annotations,
                  .file_contents = keep_text(d, options),
                  .fixes.source = &l->source};
    if (!options_begin(options->scene, &d->report, &l->diag)) {
        return CUB_BAD_ARGUMENT;
    }
    if (!d->memory.failed) {
        demo_read_document(l, path, &scene);
    }
    return d->memory.failed ? CUB_NO_MEMORY : diag_verdict(&l->diag);
}

static cub_status read_scene(cub_document *d, const char *path,
                             const cub_document_options *options) {
    d->files.storage = &d->memory;
    d->annotations.is_legend = cub_path_kind_of(path) == CUB_PATH_LEGEND;
    // A checker's cache has no pixels.
    cub_checker *checker = options->has_swatches ? NULL : options->checker;
    if (checker) {
        checker->memory.failed = false;
    }
    d->loader = (loader){
        .scratch = &d->memory,
        .setting = {.keeps_pixels = options->has_swatches,
                    .files = checker ? &checker->files : &d->files,
                    .batch = &d->batch},
        .annotations = &d->annotations,
        .graph_storage = options->skips_later_levels ? NULL : &d->memory,
        .file_contents = keep_text(d, options),
    };
    return loading_run(&d->loader, path, options->scene, &d->report);
}

static cub_status read_document(cub_document *d, const char *path,
                                const cub_document_options *options) {
    const char *kept_path = text_copy(&d->memory, span_of(path));
    d->batch = batch_of(&d->memory, NULL, 0);
    d->is_demo = cub_path_kind_of(path) == CUB_PATH_DEMO;
    const cub_status status = (d->is_demo ? read_demo : read_scene)(d, kept_path, options);
    if (d->loader.file_contents.length > LIMIT_FILE_BYTES || !d->loader.file_contents.start) {
        d->loader.file_contents = span_of("");
    }
    d->fixed.storage = &d->memory;
    d->offsets = text_map_of(&d->memory, d->loader.file_contents, d->loader.source.text);
    return status == CUB_INVALID ? CUB_OK : status;
}

cub_status cub_document_open(const char *path, const cub_document_options *options,
                             cub_document **document) {
    static const cub_document_options default_options;
    options = options ? options : &default_options;
    *document = NULL;
    if (!path) {
        return CUB_BAD_ARGUMENT;
    }
    const cub_allocator *allocator = options->scene ? options->scene->allocator : NULL;
    arena memory = sys_arena(allocator);
    cub_document *d = arena_alloc_zeroed(&memory, 1, sizeof *d);
    if (!d) {
        return CUB_NO_MEMORY;
    }
    d->memory = memory;
    d->report.memory = sys_arena(allocator);
    const cub_status status = read_document(d, path, options);
    if (status != CUB_OK) {
        cub_document_destroy(d);
        return status;
    }
    list_tiles(d);
    *document = d;
    return CUB_OK;
}

void cub_document_destroy(cub_document *document) {
    if (document) {
        load_discard(&document->loader);
        arena_release(&document->report.memory);
        arena_release(&document->memory);
    }
}

const cub_token *cub_document_token(const cub_document *document, size_t index) {
    return index < document->annotations.token_count ? &document->annotations.tokens[index] : NULL;
}

const cub_declaration *cub_document_element(const cub_document *document, size_t index) {
    const declaration_list *elements = &document->annotations.elements;
    return index < elements->count ? &elements->items[index] : NULL;
}

const cub_declaration *cub_document_attempt(const cub_document *document, const char *identifier) {
    const declaration_list *attempts = &document->annotations.attempts;
    for (size_t i = 0; i < attempts->count; i++) {
        if (span_equals(span_of(identifier), attempts->items[i].name)) {
            return &attempts->items[i];
        }
    }
    return NULL;
}

const cub_tile_declaration *cub_document_tile(const cub_document *document, size_t index) {
    return index < document->tile_count ? &document->tiles[index] : NULL;
}

void cub_document_element_swatch(const cub_document *document, const char *identifier,
                                 cub_swatch *swatch) {
    *swatch = (cub_swatch){0};
    swatch_of_element(&document->loader, element_named(span_of(identifier)), swatch);
}

void cub_document_tile_swatch(const cub_document *document, char character, cub_swatch *swatch) {
    *swatch = (cub_swatch){0};
    const loader *l = &document->loader;
    if (!document->is_demo) {
        swatch_of_tile(l, &l->scene->tiles[(uint8_t)character], swatch);
    }
}

const cub_map_layout *cub_document_map(const cub_document *document) {
    return document->annotations.has_map ? &document->annotations.map : NULL;
}

char cub_document_cell(const cub_document *document, cub_map_position at) {
    const cub_map_layout *map = &document->annotations.map;
    if (at.x < 0 || at.y < 0 || at.x >= map->width || at.y >= map->height) {
        return CELL_VOID;
    }
    return (char)grid_at(&document->loader.scene->grid, at.x, at.y);
}

const cub_layer_layout *cub_document_layer(const cub_document *document, cub_layer_kind kind) {
    const cub_layer_layout *layers = document->annotations.layers;
    return kind < CUB_LAYER_COUNT && layers[kind].heading_line > 0 ? &layers[kind] : NULL;
}

cub_cell_heights cub_document_heights(const cub_document *document, cub_map_position at) {
    if (cub_document_cell(document, at) == CELL_VOID) {
        return (cub_cell_heights){0};
    }
    const cub_scene *scene = document->loader.scene;
    const cell_heights h = scene_heights(scene, (cell){at.x, at.y});
    if (h.ceiling == HEIGHT_SKY) {
        return (cub_cell_heights){fixed_to_cells(h.floor), .is_under_sky = true};
    }
    const bool is_wall = tile_is_wall(scene_tile(scene, at.x, at.y));
    return (cub_cell_heights){fixed_to_cells(h.floor),
                              .ceiling = fixed_to_cells(is_wall ? h.top : h.ceiling)};
}

const cub_leak *cub_document_leak(const cub_document *document, size_t index) {
    return index < document->annotations.leak_count ? &document->annotations.leaks[index] : NULL;
}

const cub_report *cub_document_report(const cub_document *document) {
    return &document->report;
}

cub_text_range cub_finding_range(const cub_finding *finding) {
    return (cub_text_range){{finding->line, finding->column},
                            {finding->line, cub_finding_excerpt(finding)->end_column}};
}

bool cub_document_can_fix(const cub_document *document, const cub_finding *finding) {
    return fixes_find(&document->loader.fixes, finding) != NULL;
}

cub_status cub_document_fix(cub_document *document, const cub_finding *finding, cub_fix *result) {
    const loader *l = &document->loader;
    const fix *only = finding ? fixes_find(&l->fixes, finding) : NULL;
    *result = (cub_fix){.range = {{1, 1}, {1, 1}}, .replacement = ""};
    if (finding ? !only : l->fixes.count == 0) {
        return CUB_OK;
    }
    document->memory.failed = false;
    text_cut(&document->fixed, 0);
    fixes_apply(&l->fixes, only, l->file_contents, l->source.text, &document->fixed);
    if (document->memory.failed) {
        return CUB_NO_MEMORY;
    }
    *result = text_difference(l->file_contents, &document->fixed);
    return CUB_OK;
}

const char *cub_document_text(const cub_document *document, size_t *size) {
    *size = document->loader.file_contents.length;
    return document->loader.file_contents.start;
}
