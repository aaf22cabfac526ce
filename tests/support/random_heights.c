#include "support/random_heights.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "internal/count_of.h"
#include "support/test.h"

enum { MAX_SIDE = RANDOM_HEIGHTS_MAX_SIDE, IMAGE_SIDE = 12, FRAMES = 3 };

typedef struct feature_def {
    uint32_t needs;
    const char *lines;
    const char *scattered; // each of these characters is as likely in any cell
    const char *placed;    // and each of these is put in one cell
} feature_def;

static const feature_def feature_defs[] = {
    {0,
     "TILE 2 wall texture=strip.xpm frames=3 fps=7|"
     "TILE , floor floor=strip.xpm ceiling=tiles.xpm frames=3 fps=5|"
     "TILE ; floor floor=tiles.xpm ceiling=9,99,199 side=side.xpm|",
     "0000000000000000000000000000,,,,,,,,,;;;;;;11112", "N"},
    {WITH_SKY, "SKY sky.xpm|", "", ""},
    {WITH_DOORS,
     "TILE a door texture=tiles.xpm jamb=side.xpm|TILE b door texture=tiles.xpm opens=rise|"
     "TILE c door texture=strip.xpm opens=split side=side.xpm|TILE d door texture=bars.xpm bars|",
     "abcd", ""},
    {WITH_SECRETS, "TILE e door secret|TILE f door secret opens=rise|", "ef", ""},
    {WITH_WINDOWS, "TILE w window texture=bars.xpm|", "ww", ""},
    {WITH_LIFTS,
     "TILE l floor rises=1 floor=side.xpm|TILE L floor rises=0.75 raised side=tiles.xpm|", "llL",
     ""},
    {WITH_CHANNELS,
     "TILE s switch texture=strip.xpm frames=3 sends=gate|TILE G door receives=gate|"
     "TILE p floor sends=plate|",
     "", "sGp"},
    {WITH_CHANNELS | WITH_LIFTS, "TILE R floor rises=0.5 receives=plate|", "", "R"},
    {WITH_CHANNELS, "TILE H door receives=plate wait=2|", "", "H"},
    {WITH_PORTALS, "TILE P portal link=blue|TILE Q portal link=red texture=bars.xpm|", "", ""},
    {WITH_MIRRORS, "TILE m wall mirror|TILE M wall mirror texture=bars.xpm|", "mM", ""},
    {WITH_TELEPORTERS, "TILE T floor teleport=north|", "", "TT"},
    {WITH_SPRITES,
     "TILE t sprite texture=bars.xpm frames=3 size=0.7 lift=0.1|"
     "TILE u sprite texture=bars.xpm size=1.7 lift=0.2 glow|",
     "ttu", ""},
    {WITH_LAMPS, "TILE * floor light=255,170,80 radius=4|AMBIENT 50,60,90|", "*", "*"},
    {WITH_FOG, "FOG 10,90,250 9.5|", "", ""},
    {WITH_ITEMS, "TILE i item texture=bars.xpm size=0.4 health=10|", "i", ""},
    {WITH_ENEMIES, "TILE g enemy texture=bars.xpm|TILE h enemy texture=bars.xpm lift=0.3 size=0.4|",
     "g", "h"},
    {WITH_KEYS, "TILE k item texture=bars.xpm size=0.4 key=gold|TILE K door key=gold|", "", "kK"},
    {WITH_EXIT, "TILE X exit|", "", "X"},
};

typedef struct generator {
    rng *r;
    uint32_t features;
    int side;
    char map[MAX_SIDE][MAX_SIDE];
    bool is_settled[MAX_SIDE][MAX_SIDE];
    int floors[MAX_SIDE][MAX_SIDE], ceilings[MAX_SIDE][MAX_SIDE]; // in quarters; -1 is a dot
    random_heights out;
    size_t length;
} generator;

static int below(const generator *g, int count) {
    return (int)rng_below(g->r, (uint32_t)count);
}

static void append(generator *g, const char *more, size_t length) {
    assert_true(g->length + length < sizeof g->out.text);
    memcpy(g->out.text + g->length, more, length);
    g->length += length;
}

static bool has(const generator *g, uint32_t features) {
    return (g->features & features) == features;
}

static void scatter(generator *g) {
    char alphabet[128] = "";
    for (const feature_def *f = feature_defs; f < feature_defs + COUNT_OF(feature_defs); f++) {
        const size_t used = strlen(alphabet);
        (void)snprintf(alphabet + used, sizeof alphabet - used, "%s",
                       has(g, f->needs) ? f->scattered : "");
    }
    const char *border = has(g, WITH_MIRRORS) ? "1111112m" : "11111112";
    for (int y = 0; y < g->side; y++) {
        for (int x = 0; x < g->side; x++) {
            const bool is_edge = x == 0 || y == 0 || x == g->side - 1 || y == g->side - 1;
            const char *from = is_edge ? border : alphabet;
            g->map[y][x] = from[below(g, (int)strlen(from))];
        }
    }
}

// In the outer wall a portal has one open side, whatever else is round it.
static void place_portal(generator *g, char character) {
    static const int inwards[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    for (;;) {
        const int *in = inwards[below(g, 4)];
        const int along = 1 + below(g, g->side - 2);
        const int x = in[0] == 0 ? along : (in[0] < 0) * (g->side - 1);
        const int y = in[1] == 0 ? along : (in[1] < 0) * (g->side - 1);
        if (!g->is_settled[y + in[1]][x + in[0]]) {
            g->map[y][x] = character;
            g->map[y + in[1]][x + in[0]] = "0,"[below(g, 2)];
            g->is_settled[y + in[1]][x + in[0]] = true;
            return;
        }
    }
}

static void place(generator *g, char character) {
    for (;;) {
        const int x = 1 + below(g, g->side - 2);
        const int y = 1 + below(g, g->side - 2);
        if (!g->is_settled[y][x]) {
            g->map[y][x] = character;
            g->is_settled[y][x] = true;
            return;
        }
    }
}

// Most floors are level with a neighbour or a step from it, so that a body can get about.
static void choose_heights(generator *g, int x, int y) {
    static const int steps[] = {0, 0, 0, 0, 0, 0, 0, 1, 1, -1, -1, -1, 2, -2, 4, -4};
    static const int headrooms[] = {-1, -1, -1, -1, 2, 3, 5, 6, 8, 8, 11, 14};
    const bool follows_west = x > 0 && (y == 0 || below(g, 2));
    const int beside = follows_west ? g->floors[y][x - 1] : y > 0 ? g->floors[y - 1][x] : 2;
    const int stepped = beside + steps[below(g, COUNT_OF(steps))];
    const int floor = stepped < 0 ? 0 : stepped > 12 ? 12 : stepped;
    const int headroom = headrooms[below(g, COUNT_OF(headrooms))];
    const bool may_be_low = strchr("0,;12", g->map[y][x]) && !g->is_settled[y][x];
    const int travel = strchr("lLR", g->map[y][x]) ? 4 : 0;
    g->floors[y][x] = floor;
    g->ceilings[y][x] = headroom < (may_be_low ? 0 : 4) ? -1 : floor + travel + headroom;
}

static void append_layer(generator *g, const char *heading, int heights[MAX_SIDE][MAX_SIDE]) {
    static const char digits[] = ".0123456789abcdefghijklmnopqrstuvwxyz";
    append(g, heading, strlen(heading));
    for (int y = 0; y < g->side; y++) {
        for (int x = 0; x < g->side; x++) {
            append(g, &digits[heights[y][x] + 1], 1);
        }
        append(g, "|", 1);
    }
}

random_heights random_heights_text(rng *r, uint32_t features, int side) {
    assert_in_range(side, RANDOM_HEIGHTS_MIN_SIDE, MAX_SIDE);
    generator g = {.r = r, .features = features, .side = side};
    scatter(&g);
    for (const char *c = has(&g, WITH_PORTALS) ? "PPQQ" : ""; *c; c++) {
        place_portal(&g, *c);
    }
    for (const feature_def *f = feature_defs; f < feature_defs + COUNT_OF(feature_defs); f++) {
        if (has(&g, f->needs)) {
            append(&g, f->lines, strlen(f->lines));
            for (const char *c = f->placed; *c; c++) {
                place(&g, *c);
            }
        }
    }
    for (int y = 0; y < side; y++) {
        append(&g, g.map[y], (size_t)side);
        append(&g, "|", 1);
    }
    if (has(&g, WITH_LAYERS)) {
        for (int i = 0; i < side * side; i++) {
            choose_heights(&g, i % side, i / side);
        }
        append_layer(&g, "|FLOORS 0.25|", g.floors);
        append_layer(&g, "|CEILINGS 0.25|", g.ceilings);
    }
    return g.out;
}

void random_heights_put_images(memory_fs *d, rng *r) {
    static const char *const paths[] = {"bars.xpm",  "north.xpm", "south.xpm",
                                        "west.xpm",  "east.xpm",  "strip.xpm",
                                        "tiles.xpm", "side.xpm",  "sky.xpm"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        const uint32_t width = FRAMES * (1 + rng_below(r, IMAGE_SIDE / FRAMES));
        const uint32_t height = 1 + rng_below(r, IMAGE_SIDE);
        uint32_t pixels[IMAGE_SIDE * IMAGE_SIDE];
        for (uint32_t p = 0; p < width * height; p++) {
            const bool is_hole = i == 0 && rng_below(r, 2);
            pixels[p] = is_hole ? 0xFF000000 : (1 + rng_below(r, 64)) * 0x251307 & 0xFFFFFF;
        }
        memory_fs_put_xpm(d, paths[i], width, height, pixels);
    }
}

cub_scene *random_heights_load(rng *r, uint32_t features, int side) {
    memory_fs d = {0};
    random_heights_put_images(&d, r);
    const random_heights made = random_heights_text(r, features, side);
    cub_scene *scene = memory_fs_load(&d, made.text);
    memory_fs_clear(&d);
    return scene;
}
