// A document is one reading of a scene, a legend or a demo, valid or not, for an editor: its
// tokens, its declarations, its map, its findings and their fixes. The parsers that load these
// files make it.
//
// Whatever a call returns lasts until the document is destroyed, unless the call says otherwise.
// The calls that take an index return NULL after the last item.
#pragma once

#include "checker.h"

typedef struct cub_document cub_document;

// Both count from 1, as in a finding. Columns count characters, but not a byte order mark. On a
// line with pasted quotes or invisible characters, they count as if those had been fixed.
typedef struct cub_text_position {
    uint32_t line, column;
} cub_text_position;

typedef struct cub_text_range {
    cub_text_position start, end; // `end` is just after the last character
} cub_text_range;

typedef struct cub_document_options {
    const cub_scene_options *scene; // may be NULL
    const char *text;               // unsaved text, which is copied; NULL to read the file
    size_t size;
    bool has_swatches;       // keeps the pixels of the textures, which takes time and memory
    bool skips_later_levels; // and so the findings about keys and exits
    cub_checker *checker;    // may be NULL; without swatches, its textures are not decoded again
} cub_document_options;

typedef enum cub_path_kind {
    CUB_PATH_OTHER,
    CUB_PATH_SCENE,
    CUB_PATH_LEGEND,
    CUB_PATH_DEMO,
    CUB_PATH_SAVE,
    CUB_PATH_TEXTURE,
    CUB_PATH_SOUND,
} cub_path_kind;

// What the extension says, in any letter case.
cub_path_kind cub_path_kind_of(const char *path);

// Any path but a legend's or a demo's is read as a scene. Faults in the file are no failure: they
// are findings. `options` may be NULL. On failure `*document` is NULL.
cub_status cub_document_open(const char *path, const cub_document_options *options,
                             cub_document **document);
void cub_document_destroy(cub_document *document);

// ---- Bytes --------------------------------------------------------------------------------------
// An editor counts lines and columns in its own way. These calls translate to bytes of the text as
// it was given, with its byte order mark and its pasted characters.

typedef struct cub_extent {
    size_t start, end;
} cub_extent;

// A position past the end of its line, or of the text, means that end. Ranges that come in file
// order take linear time in all.
cub_extent cub_document_extent(cub_document *document, cub_text_range range);
// `finding` is one of the document's report, in the document's own file.
cub_extent cub_document_finding_extent(cub_document *document, const cub_finding *finding);
// For a range in another file, such as a legend, whose text the caller has read.
cub_extent cub_text_extent(const char *bytes, size_t size, cub_text_range range);

// The position of the character that holds this byte.
cub_text_position cub_document_position(cub_document *document, size_t offset);

// ---- Tokens -------------------------------------------------------------------------------------

typedef enum cub_token_kind {
    CUB_TOKEN_COMMENT,
    CUB_TOKEN_IDENTIFIER, // of an element
    CUB_TOKEN_KEYWORD,    // one of a fixed list of words, such as a kind of tile
    CUB_TOKEN_PROPERTY,   // the name of one
    CUB_TOKEN_CHARACTER,  // a map character, named above the map
    CUB_TOKEN_PATH,
    CUB_TOKEN_COLOR,
    CUB_TOKEN_NUMBER,
    CUB_TOKEN_TEXT,
    CUB_TOKEN_KIND_COUNT
} cub_token_kind;

typedef struct cub_token {
    cub_token_kind kind;
    cub_text_range range; // within one line, and never empty
    const char *text;     // as the parser read it, without a final NUL
    size_t size;
} cub_token;

// The document's own tokens in file order. Words that the parser did not understand have none, and
// neither has the map.
const cub_token *cub_document_token(const cub_document *document, size_t index);

// The value of a colour token, as 0xRRGGBB. False if it is faulty.
bool cub_document_color(cub_document *document, const cub_token *token, uint32_t *color);

// The file that a path token names, as the reader knows it. NULL if there is none.
const char *cub_document_token_file(cub_document *document, const cub_token *token);

// ---- Declarations -------------------------------------------------------------------------------

// An element, or a property of a tile, in the document or in a legend that it uses.
typedef struct cub_declaration {
    const char *name;  // such as "NO" or "texture"
    const char *value; // as written; empty if there is none
    const char *file;
    cub_text_range range; // of the name
} cub_declaration;

// The file's own in order, then those of its legends. One that repeats an earlier one, or that
// another replaces, is left out.
const cub_declaration *cub_document_element(const cub_document *document, size_t index);

// A faulty line, such as "F220,100,0", that was meant to give a required element which no other
// line gives. NULL if there is none.
const cub_declaration *cub_document_attempt(const cub_document *document, const char *identifier);

// The document's own line that gives the same element, tile, sound or legend as `added`, or that
// attempts to. 0 if there is none.
uint32_t cub_document_line_replaced_by(cub_document *document, const char *added);

// The file that a declaration's value names, as the reader knows it. NULL if there is none.
const char *cub_document_declared_file(cub_document *document, const cub_declaration *declaration);

typedef struct cub_tile_declaration {
    char character;
    const char *kind;               // as in a TILE line, or "void"
    const cub_declaration *element; // its TILE line; NULL if it needs none
    const cub_declaration *properties;
    size_t property_count;
    // Names in lower case, each empty if there is none. `pair` is its `link` or its `teleport`.
    const char *sends, *receives, *pair;
} cub_tile_declaration;

// Every character that the map may use, in ASCII order.
const cub_tile_declaration *cub_document_tile(const cub_document *document, size_t index);

enum { CUB_THUMBNAIL_SIDE = 32 };

// How something looks: a colour, a thumbnail of a texture's first frame, or neither.
typedef struct cub_swatch {
    bool has_color, has_thumbnail;
    uint32_t color;                                              // 0xRRGGBB
    uint32_t thumbnail[CUB_THUMBNAIL_SIDE * CUB_THUMBNAIL_SIDE]; // 0xFFRRGGBB or 0, row by row
} cub_swatch;

// Only the six required elements have a swatch. Thumbnails need the option `has_swatches`.
void cub_document_element_swatch(const cub_document *document, const char *identifier,
                                 cub_swatch *swatch);
void cub_document_tile_swatch(const cub_document *document, char character, cub_swatch *swatch);

enum { CUB_PREVIEW_WIDTH = 192, CUB_PREVIEW_HEIGHT = 96 };

// A texture, scaled to fit. A chequerboard shows where it is transparent.
typedef struct cub_preview {
    uint32_t texture_width, texture_height;
    uint32_t width, height;
    uint32_t pixels[CUB_PREVIEW_WIDTH * CUB_PREVIEW_HEIGHT]; // 0xRRGGBB, in rows of `width`
} cub_preview;

// Decodes the file at `path`, with the document's reader. False if it is no valid texture.
bool cub_document_preview(cub_document *document, const char *path, cub_preview *preview);

// ---- Guesses ------------------------------------------------------------------------------------

// A map character that `guess` gives a meaning, and that a TILE line may declare.
typedef struct cub_guessed_tile {
    char character;
    const char *kind;
    const char *description; // such as "a wall, because it touches void"
    const char *texture;     // the file that it is drawn with, or NULL
    cub_text_position first; // of its cells
    // For each cub_vocabulary_kind, a TILE line for the scene. Where the kind needs a texture and
    // none was guessed, it names one of the stock's.
    const char *const *lines;
    cub_swatch swatch;
} cub_guessed_tile;

typedef struct cub_guesses {
    const cub_guessed_tile *tiles; // in ASCII order
    size_t tile_count;
    const uint32_t *row_lines; // the lines that were taken for the map; none if the scene is valid
    size_t row_count;
} cub_guesses;

// Checks a scene with `guess`, and so reads every file that loading it that way would. `*result`
// lasts until the checker is used again.
cub_status cub_checker_guess(cub_checker *checker, const char *path,
                             const cub_scene_options *options, cub_report *report,
                             cub_guesses *result);

// ---- The map ------------------------------------------------------------------------------------

typedef struct cub_map_position {
    int32_t x, y;
} cub_map_position;

// Cell (x, y) is in line `row_lines[y]`, at column `first_column + x * column_step`.
typedef struct cub_map_layout {
    int32_t width, height; // in cells; zeros if the file has no map
    const uint32_t *row_lines;
    uint32_t first_column, column_step;
    bool has_player;
    cub_map_position player;
} cub_map_layout;

// NULL for a legend or a demo, for a file that is not text, and for a map that is past a limit.
const cub_map_layout *cub_document_map(const cub_document *document);

// The tile in a cell, as the checker sees it: the player stands on 0, an unknown character is 1,
// and all that lies outside the map is a space.
char cub_document_cell(const cub_document *document, cub_map_position at);

typedef enum cub_layer_kind {
    CUB_LAYER_FLOORS,
    CUB_LAYER_CEILINGS,
    CUB_LAYER_COUNT
} cub_layer_kind;

// A layer's cells stand in the same columns as the map's. Row y is in line `row_lines[y]`.
typedef struct cub_layer_layout {
    uint32_t heading_line;
    double step; // in cells; 0.25 if the heading's is faulty
    const uint32_t *row_lines;
    int32_t row_count; // may be fewer than the map has, or in a faulty layer more
} cub_layer_layout;

// NULL if the document has no map, or no such layer.
const cub_layer_layout *cub_document_layer(const cub_document *document, cub_layer_kind kind);

// In cells, with the defaults filled in. A lift's floor is at its lowest.
typedef struct cub_cell_heights {
    double floor;
    double ceiling; // of a wall, its top; 0 under the sky
    bool is_under_sky;
} cub_cell_heights;

// Zeros for void, and outside the map.
cub_cell_heights cub_document_heights(const cub_document *document, cub_map_position at);

// The shortest path from a hole in the walls back to the player, both included.
typedef struct cub_leak {
    cub_text_position hole; // where its map-open finding is
    const cub_map_position *cells;
    size_t cell_count;
} cub_leak;

// A path may be as long as the map is large, so only the first few are kept.
enum { CUB_MAX_LEAKS = 8 };
const cub_leak *cub_document_leak(const cub_document *document, size_t index);

// ---- Findings and fixes -------------------------------------------------------------------------

const cub_report *cub_document_report(const cub_document *document);

cub_text_range cub_finding_range(const cub_finding *finding);

// One replacement in the document's text, exactly as that text was given.
typedef struct cub_fix {
    size_t offset, size;  // in bytes
    cub_text_range range; // the same stretch, less any byte order mark
    const char *replacement;
} cub_fix;

// `finding` is one of the document's report.
bool cub_document_can_fix(const cub_document *document, const cub_finding *finding);

// The fix for one finding, or for NULL all that `check --fix` would change. It is empty if there is
// nothing to fix. Fixes may overlap, so apply one and then open the document again. The replacement
// lasts until the next call.
cub_status cub_document_fix(cub_document *document, const cub_finding *finding, cub_fix *result);

// The bytes that a fix's offset counts in. They do not end in NUL.
const char *cub_document_text(const cub_document *document, size_t *size);

// ---- The vocabulary -----------------------------------------------------------------------------
// The words of the format, from the parser's own tables. They last forever. For the rules, see
// cub_rule_at.

typedef struct cub_word {
    const char *name;    // NULL after the last
    const char *example; // of its value; NULL if it takes none
    bool is_required;    // for an element
    uint32_t kinds;      // for a property: bit i is set if cub_vocabulary_kind(i) may have it
    cub_path_kind path;  // the files that its value may name; CUB_PATH_OTHER for none
    const char *const *choices; // the keywords that its value may begin with, up to a NULL; or NULL
    bool may_repeat;            // for an element
} cub_word;

cub_word cub_vocabulary_element(size_t index);
// The headings that may follow the map, in the order of cub_layer_kind. The example is a step.
cub_word cub_vocabulary_layer(size_t index);
cub_word cub_vocabulary_kind(size_t index);
// Two may have one name, for different kinds.
cub_word cub_vocabulary_property(size_t index);

// What a line of a demo may begin with, other than a count; and what may follow a count.
cub_word cub_vocabulary_demo_keyword(size_t index);
cub_word cub_vocabulary_demo_input(size_t index);
