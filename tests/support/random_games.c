#include "support/random_games.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/macros.h"
#include "support/test.h"

enum { LEVELS = 3, WIDTH = 5, HEIGHT = 2, CELLS = WIDTH * HEIGHT, FINISH = LEVELS };
enum { KEY_A = 1, KEY_B = 2, CLUB = 4, RIFLE = 8, KEYS = KEY_A | KEY_B, FULL_STORE = 999 };
enum { SLOTS = 1 << 18 };

static const char enemies[] = "ghmt"; // the last cannot move

typedef struct weapon {
    int damage, cost, pellets;
} weapon;

typedef struct level {
    char cells[CELLS + 1]; // the player starts in the first
    int next[2];           // of the exits X and Y
    bool leaves_keys[2];
} level;

// The player holds the club. `r` is the rifle, `+` ammunition, and `a` and `b` open `A` and `B`.
typedef struct game {
    level levels[LEVELS];
    weapon club, rifle;
    int first_ammo, box_ammo;
    int health[sizeof enemies];
    char drops[sizeof enemies];
} game;

// It has no padding, so that it can be hashed and compared as bytes.
typedef struct state {
    uint8_t level, at, has;
    uint8_t pellets_left, pellet_damage;
    uint8_t damage[CELLS]; // that each enemy has taken
    bool taken[CELLS];
} state;

typedef struct random_games {
    const game *game;
    struct slot {
        state state;
        int ammo; // the most with which it has been reached
        uint32_t search_number;
        bool is_queued;
    } slots[SLOTS];
    uint32_t queue[SLOTS], head, tail, number, used;
    bool has_won;
} search;

static int between(rng *r, int least, int most) {
    return least + (int)rng_below(r, (uint32_t)(most - least + 1));
}

static char one_of(rng *r, const char *characters) {
    return characters[rng_below(r, (uint32_t)strlen(characters))];
}

static weapon random_weapon(rng *r, int most_pellets) {
    const int damage = between(r, 1, 4);
    const int cost = between(r, 0, 15) == 0 ? 0 : between(r, 1, 3);
    return (weapon){damage, cost, between(r, 1, most_pellets)};
}

static level random_level(rng *r, int number) {
    level l = {.cells = "N"};
    for (int i = 1; i < CELLS; i++) {
        l.cells[i] = one_of(r, i < WIDTH ? "0aAAB++rggghmtt" : "111111111110aAB+rghmtXY");
    }
    l.cells[WIDTH - 1] = 'X';
    for (int i = 0; i < 2; i++) {
        l.next[i] = between(r, 0, 1) ? number + 1 : between(r, 0, FINISH);
        l.leaves_keys[i] = between(r, 0, 3) == 0;
    }
    return l;
}

static game random_game(rng *r, int most_pellets) {
    game g = {.drops = "ab+"};
    g.club = random_weapon(r, most_pellets);
    g.rifle = random_weapon(r, most_pellets);
    g.first_ammo = between(r, 1, 8);
    g.box_ammo = between(r, 1, 4);
    g.drops[3] = one_of(r, "ab+r");
    for (size_t i = 0; i < strlen(enemies); i++) {
        g.health[i] = between(r, 1, 8);
    }
    for (int i = 0; i < LEVELS; i++) {
        g.levels[i] = random_level(r, i);
    }
    return g;
}

static void write_legend(memory_fs *d, const game *g) {
    char text[2048];
    FILE *out = fmemopen(text, sizeof text, "w");
    fputs(MEMORY_FS_HEADER "TILE A door key=a|TILE a item texture=east.xpm key=a|"
                           "TILE B door key=b|TILE b item texture=east.xpm key=b|",
          out);
    fprintf(out, "TILE + item texture=east.xpm ammo=%d|", g->box_ammo);
    fprintf(out, "TILE c item held ammo=%d weapon=club damage=%d cost=%d pellets=%d|",
            g->first_ammo, g->club.damage, g->club.cost, g->club.pellets);
    fprintf(out, "TILE r item texture=east.xpm weapon=rifle damage=%d cost=%d pellets=%d|",
            g->rifle.damage, g->rifle.cost, g->rifle.pellets);
    for (size_t i = 0; i < strlen(enemies); i++) {
        fprintf(out, "TILE %c enemy texture=east.xpm health=%d drops=%c speed=%d|", enemies[i],
                g->health[i], g->drops[i], enemies[i] != 't');
    }
    fclose(out);
    memory_fs_put_lines(d, "game.legend", text);
}

static void write_level(memory_fs *d, const game *g, int number) {
    const level *l = &g->levels[number];
    char text[512];
    FILE *out = fmemopen(text, sizeof text, "w");
    fputs("USE game.legend|", out);
    for (int i = 0; i < 2; i++) {
        fprintf(out, "TILE %c exit %s", 'X' + i, l->leaves_keys[i] ? "leave-keys " : "");
        fprintf(out, l->next[i] == FINISH ? "|" : "next=%d.cub|", l->next[i]);
    }
    fprintf(out, "1111111|1%.5s1|1%.5s1|1111111", l->cells, l->cells + WIDTH);
    fclose(out);
    memory_fs_put_lines(d, (char[]){(char)('0' + number), '.', 'c', 'u', 'b', '\0'}, text);
}

// More ammunition never hurts, so a state is searched again only with more than before.
static void reach(search *s, state next, int ammo) {
    size_t i = hash_span(HASH_START, (span){(const char *)&next, sizeof next}) % SLOTS;
    while (s->slots[i].search_number == s->number &&
           memcmp(&s->slots[i].state, &next, sizeof next) != 0) {
        i = (i + 1) % SLOTS;
    }
    struct slot *slot = &s->slots[i];
    if (slot->search_number != s->number) {
        assert_true(++s->used < SLOTS);
        *slot = (struct slot){next, -1, s->number, false};
    }
    if (MIN(ammo, FULL_STORE) > slot->ammo) {
        slot->ammo = MIN(ammo, FULL_STORE);
        s->queue[s->tail % SLOTS] = (uint32_t)i;
        s->tail += !slot->is_queued;
        slot->is_queued = true;
    }
}

static char cell_at(const search *s, const state *now, int x, int y) {
    const bool is_inside = x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
    return is_inside ? s->game->levels[now->level].cells[y * WIDTH + x] : '1';
}

static bool is_exit(char c) {
    return c == 'X' || c == 'Y';
}

static bool is_open(const state *now, char c) {
    return c != '1' && (c != 'A' || now->has & KEY_A) && (c != 'B' || now->has & KEY_B);
}

static int health_left(const search *s, const state *now, int cell) {
    const char *kind = strchr(enemies, s->game->levels[now->level].cells[cell]);
    return kind ? s->game->health[kind - enemies] - now->damage[cell] : 0;
}

static int take(const search *s, state *now, char item) {
    now->has |= item == 'a' ? KEY_A : item == 'b' ? KEY_B : item == 'r' ? RIFLE : 0;
    return item == '+' ? s->game->box_ammo : 0;
}

static void step(search *s, state now, int ammo, int x, int y) {
    const char c = cell_at(s, &now, x, y);
    const int cell = y * WIDTH + x;
    if (!is_open(&now, c)) {
        return;
    }
    if (is_exit(c)) {
        const level *l = &s->game->levels[now.level];
        const uint8_t has = now.has & (l->leaves_keys[c - 'X'] ? CLUB | RIFLE : UINT8_MAX);
        s->has_won |= l->next[c - 'X'] == FINISH;
        reach(s, (state){(uint8_t)(l->next[c - 'X'] % FINISH), .has = has}, ammo);
        return;
    }
    const bool is_corridor =
        (cell_at(s, &now, x - 1, y) == '1' && cell_at(s, &now, x + 1, y) == '1') ||
        (cell_at(s, &now, x, y - 1) == '1' && cell_at(s, &now, x, y + 1) == '1');
    const bool is_alive = health_left(s, &now, cell) > 0;
    if (c == 't' && is_alive && is_corridor) {
        return;
    }
    if (!now.taken[cell] && (c == 't' ? !is_alive : strchr("ab+r", c) != NULL)) {
        now.taken[cell] = true;
        ammo += take(s, &now, c == 't' ? s->game->drops[3] : c);
    }
    now.at = (uint8_t)cell;
    reach(s, now, ammo);
}

static void walk(search *s, const state *now, int ammo) {
    const int x = now->at % WIDTH;
    const int y = now->at / WIDTH;
    for (int i = 0; i < 9; i++) {
        const int dx = i % 3 - 1;
        const int dy = i / 3 - 1;
        if (dx * dy == 0 ||
            (is_exit(cell_at(s, now, x + dx, y)) && is_exit(cell_at(s, now, x, y + dy)))) {
            step(s, *now, ammo, x + dx, y + dy);
        }
    }
}

// A set of cells, one bit each, with those beside them.
static unsigned with_neighbours(unsigned cells) {
    const unsigned west_edge = 1U | 1U << WIDTH;
    return cells | cells << WIDTH | cells >> WIDTH | (cells << 1 & ~west_edge) |
           (cells & ~west_edge) >> 1;
}

// One that moves comes from wherever there is a way. The player goes up to one that does not.
static bool can_be_shot(const search *s, const state *now, int cell) {
    const char *cells = s->game->levels[now->level].cells;
    unsigned open = 0;
    for (int i = 0; i < CELLS; i++) {
        open |= (unsigned)is_open(now, cells[i]) << i;
    }
    unsigned near = 1U << now->at;
    for (int steps = cells[cell] == 't' ? 1 : CELLS; steps > 0; steps--) {
        near = with_neighbours(near) & open;
    }
    return near >> cell & 1;
}

static void land_pellet(search *s, const state *now, int ammo) {
    state missed = *now;
    missed.pellets_left--;
    missed.pellet_damage = missed.pellets_left > 0 ? missed.pellet_damage : 0;
    reach(s, missed, ammo);
    for (int cell = 0; cell < CELLS; cell++) {
        const int left = health_left(s, now, cell);
        if (left > 0 && can_be_shot(s, now, cell)) {
            const char kind = s->game->levels[now->level].cells[cell];
            state hit = missed;
            hit.damage[cell] = (uint8_t)(hit.damage[cell] + MIN(left, now->pellet_damage));
            const bool drops_here = left <= now->pellet_damage && kind != 't';
            const int found =
                take(s, &hit, drops_here ? s->game->drops[strchr(enemies, kind) - enemies] : '0');
            reach(s, hit, ammo + found);
        }
    }
}

static void fire(search *s, state now, int ammo, unsigned name, weapon w) {
    if (now.has & name && ammo >= w.cost) {
        now.pellets_left = (uint8_t)w.pellets;
        now.pellet_damage = (uint8_t)w.damage;
        reach(s, now, ammo - w.cost);
    }
}

// False if the game has too many states to try them all.
static bool try_everything(search *s, const game *g) {
    s->game = g;
    s->number++;
    s->head = s->tail = s->used = 0;
    s->has_won = false;
    reach(s, (state){.has = CLUB}, g->first_ammo);
    while (s->head < s->tail && !s->has_won && s->tail < SLOTS / 8) {
        struct slot *slot = &s->slots[s->queue[s->head++]];
        const state now = slot->state;
        slot->is_queued = false;
        if (now.pellets_left > 0) {
            land_pellet(s, &now, slot->ammo);
        } else {
            walk(s, &now, slot->ammo);
            fire(s, now, slot->ammo, CLUB, g->club);
            fire(s, now, slot->ammo, RIFLE, g->rifle);
        }
    }
    return s->has_won || s->head == s->tail;
}

random_games *random_games_create(void) {
    return calloc(1, sizeof(random_games));
}

void random_games_destroy(random_games *games) {
    free(games);
}

bool random_games_write(random_games *games, memory_fs *d, rng *r, int most_pellets,
                        bool *can_be_won) {
    const game g = random_game(r, most_pellets);
    write_legend(d, &g);
    for (int i = 0; i < LEVELS; i++) {
        write_level(d, &g, i);
    }
    const bool is_known = try_everything(games, &g);
    games->game = NULL;
    *can_be_won = games->has_won;
    return is_known;
}
