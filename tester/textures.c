#include "textures.h"

#include "cub3d_internal.h"
#include "sight/marks.h"

#include <sys/stat.h>
#include <unistd.h>

// Many programs can only draw a texture that is 64 pixels square.
enum { USUAL = 64, LARGEST = 128 };

typedef struct texture {
    mark side; // MARK_NONE for all black
    uint32_t width, height;
} texture;

const char *texture_extension(texture_format format, bool capitals) {
    static const char *const extensions[][2] = {{".xpm", ".XPM"}, {".png", ".PNG"}};
    return extensions[format][capitals];
}

static mark texel(texture t, uint32_t x, uint32_t y) {
    return t.side == MARK_NONE ? MARK_NONE : mark_at(t.side, x, y, t.width, t.height);
}

static uint32_t colour_of(mark m) {
    return m == MARK_NONE ? 0 : mark_colours[m];
}

static void write_xpm(FILE *out, texture t) {
    fprintf(out, "/* XPM */\nstatic char *texture[] = {\n\"%u %u %d 1\",\n", t.width, t.height,
            MARK_NONE + 1);
    for (mark m = 0; m <= MARK_NONE; m++) {
        fprintf(out, "\"%c c #%06X\",\n", 'a' + m, colour_of(m));
    }
    for (uint32_t y = 0; y < t.height; y++) {
        fputc('"', out);
        for (uint32_t x = 0; x < t.width; x++) {
            fputc('a' + (int)texel(t, x, y), out);
        }
        fputs(y + 1 < t.height ? "\",\n" : "\"\n};\n", out);
    }
}

static bool write_bytes(void *out, const void *bytes, size_t count) {
    return fwrite(bytes, 1, count, out) == count;
}

static void write_png(FILE *out, texture t) {
    uint32_t pixels[LARGEST * LARGEST];
    for (uint32_t i = 0; i < t.width * t.height; i++) {
        pixels[i] = colour_of(texel(t, i % t.width, i / t.width));
    }
    cub_encode_picture(&(cub_picture){t.width, t.height, pixels}, CUB_PNG,
                       (cub_sink){write_bytes, out});
}

static void write_texture(path file, texture_format format, texture t) {
    FILE *out = workspace_create(&file);
    if (out) {
        (format == TEXTURE_PNG ? write_png : write_xpm)(out, t);
        workspace_finish(out, &file);
    }
}

static void write_text(path file, const char *text) {
    FILE *out = workspace_create(&file);
    if (out) {
        fputs(text, out);
        workspace_finish(out, &file);
    }
}

// Whatever goes wrong here is noticed when the checker confirms the scene that names the file.
static void write_broken(const workspace *w, texture_format format, const char *extension) {
    const texture usual = {MARK_NORTH, USUAL, USUAL};
    write_text(workspace_path(w, "empty%s", extension), "");
    write_text(workspace_path(w, "prose%s", extension), "This is not a picture.\n");
    mkdir(workspace_path(w, "folder%s", extension).text, 0700);

    const path forbidden = workspace_path(w, "forbidden%s", extension);
    write_texture(forbidden, format, usual);
    chmod(forbidden.text, 0);

    const path cut = workspace_path(w, "short%s", extension);
    write_texture(cut, format, usual);
    struct stat whole;
    if (stat(cut.text, &whole) != 0 || truncate(cut.text, whole.st_size / 2) != 0) {
        remove(cut.text);
    }
}

void textures_write(const workspace *w, texture_format format) {
    const char *extension = texture_extension(format, false);
    for (mark side = MARK_NORTH; side <= MARK_WEST; side++) {
        write_texture(workspace_path(w, "%s%s", side_names[side], extension), format,
                      (texture){side, USUAL, USUAL});
    }
    static const struct {
        const char *stem;
        texture texture;
    } others[] = {
        {"black", {MARK_NONE, USUAL, USUAL}},
        {"dot", {MARK_NORTH, 1, 1}},
        {"odd", {MARK_NORTH, 3, 5}},
        {"wide", {MARK_NORTH, LARGEST, USUAL / 2}},
        {"north wall", {MARK_NORTH, USUAL, USUAL}},
    };
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        write_texture(workspace_path(w, "%s%s", others[i].stem, extension), format,
                      others[i].texture);
    }
    const texture usual = {MARK_NORTH, USUAL, USUAL};
    write_texture(workspace_path(w, "capitals%s", texture_extension(format, true)), format, usual);
    write_texture(workspace_path(w, "north.txt"), TEXTURE_XPM, usual);
    write_texture(workspace_path(w, "north.png"), TEXTURE_PNG, usual);
    write_broken(w, format, extension);
}
