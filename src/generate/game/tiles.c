#include "generate/game/tiles.h"

#include <string.h>

#define ART "stock:citadel/"
#define SOUND "stock:sound/"
#define LOCKED(colour)                                                                             \
    "door key=" colour " texture=" ART "door_" colour ".png opens=rise wait=0 sound=" SOUND        \
    "door-bronze.wav"
#define PORTCULLIS                                                                                 \
    "bars opens=rise texture=" ART "door_portcullis.png sound=" SOUND "door-portcullis.wav"
#define LIFT "floor=" ART "floor_lift.png side=" ART "side_lift.png sound=" SOUND "lift.wav"

static const struct {
    char mark; // 0 for a comment
    const char *words;
} shared_tiles[] = {
    {0, "A Door, and those that need the Red, Blue or Yellow key (docs/games.md)."},
    {MARK_DOOR, "door texture=" ART "door_oak.png sound=" SOUND "door-oak.wav"},
    {MARK_RED_DOOR, LOCKED("red")},
    {MARK_BLUE_DOOR, LOCKED("blue")},
    {MARK_GOLD_DOOR, LOCKED("gold")},
    {0, "A Lever opens the Gate. A plate in the floor opens a shortcut from its far side."},
    {MARK_LEVER,
     "switch sends=gate texture=" ART "wall_lever.png frames=2 sound=" SOUND "lever.wav"},
    {MARK_GATE, "door receives=gate " PORTCULLIS},
    {MARK_PLATE, "floor sends=shortcut floor=" ART "floor_plate.png sound=" SOUND "plate.wav"},
    {MARK_SHORTCUT,
     "door receives=shortcut says=\"This gate opens from the other side.\" " PORTCULLIS},
    {0, "Lifts (docs/heights.md). Teleporters and Portals come in pairs."},
    {MARK_LIFT, "floor rises=1 " LIFT},
    {MARK_HIGH_LIFT, "floor rises=2 speed=1.5 " LIFT},
    {MARK_TELEPORTER, "floor teleport=violet floor=" ART "floor_teleporter.png frames=8 "
                      "light=80,36,130 radius=3 sound=" SOUND "teleport.wav"},
    {MARK_PORTAL,
     "portal link=amber texture=" ART "frame_amber.png frames=6 sound=" SOUND "teleport.wav"},
    {0, "Bars, an arcade and a Mirror."},
    {MARK_WINDOW, "window texture=" ART "window_bars.png"},
    {MARK_ARCADE, "window texture=" ART "window_arcade.png"},
    {MARK_MIRROR, "wall mirror texture=" ART "frame_mirror.png"},
    {0, "Fire, and a Lantern and Chandeliers for ceilings 1.5, 2 and 3 high (docs/worlds.md)."},
    {MARK_BRAZIER, "sprite texture=" ART "sprite_brazier.png frames=8 fps=12 size=0.7 solid glow "
                   "light=150,92,30 radius=5 sound=" SOUND "hum-fire.wav"},
    {MARK_LANTERN, "sprite texture=" ART "sprite_lantern.png frames=6 size=0.45 lift=1.05 glow "
                   "light=140,104,48 radius=4"},
    {MARK_CHANDELIER, "sprite texture=" ART "sprite_chandelier.png frames=6 size=0.9 lift=1.44 "
                      "glow light=130,96,40 radius=6"},
    {MARK_GRAND_CHANDELIER, "sprite texture=" ART "sprite_chandelier.png frames=6 size=1.4 "
                            "lift=2.13 glow light=130,96,40 radius=7"},
    {0, "For outdoors: an Orange tree, a cyPress, a bush and the roof of a Turret."},
    {MARK_TREE, "sprite texture=" ART "sprite_tree.png size=1.5 solid"},
    {MARK_CYPRESS, "sprite texture=" ART "sprite_cypress.png size=2.2 solid"},
    {MARK_BUSH, "sprite texture=" ART "sprite_bush.png size=0.5"},
    {MARK_TURRET, "sprite texture=" ART "sprite_spire.png frames=4 size=2 solid ceiling=sky"},
};

bool tiles_is_wall(char tile) {
    static const char walls[] = {MARK_WALL, MARK_ORNAMENT, MARK_TALL_ORNAMENT, MARK_PIER,
                                 MARK_SIGN, MARK_LEVER,    MARK_PORTAL,        MARK_MIRROR};
    return memchr(walls, tile, sizeof walls) != NULL;
}

// Ends an enemy's line. The names of its files begin with `images` and `sounds`.
static void write_enemy_art(text *out, const char *images, const char *sounds) {
    text_add_format(out, " texture=stock:%s_walk.png frames=4", images);
    static const char *const animations[] = {"attack", "pain", "death"};
    for (size_t i = 0; i < COUNT_OF(animations); i++) {
        text_add_format(out, " %s=stock:%s_%s.png", animations[i], images, animations[i]);
    }
    static const char *const cries[] = {"alert", "attack", "pain", "death"};
    for (size_t i = 0; i < COUNT_OF(cries); i++) {
        text_add_format(out, " %s-sound=" SOUND "%s-%s.wav", cries[i], sounds, cries[i]);
    }
    text_add_format(out, "\n");
}

static void write_gale(text *out) {
    text_add_format(
        out,
        "\n# A Flier, whose gust does little harm but pushes the player (docs/games.md).\n"
        "TILE %c enemy health=45 speed=1.7 damage=4 push=2 range=9 windup=0.8 reload=2 flinch=0.3 "
        "score=300 fps=9 lift=0.15 glow missile=stock:aerie/missile_gust.png missile-speed=3.5 "
        "impact=stock:aerie/impact_gust.png",
        MARK_GALE);
    write_enemy_art(out, "aerie/gale", "gale");
}

static void write_boss(text *out, const story *tale) {
    const boss_kind *kind = tale->boss;
    text_add_format(
        out,
        "\n# The boss, whose death opens the last door. For an easier fight, lower its health.\n"
        "TILE %c enemy boss=\"%s\" sends=boss health=%d %s flinch=0 score=5000 glow",
        MARK_BOSS, tale->boss_name, kind->health, kind->properties);
    write_enemy_art(out, kind->images, kind->sounds);
    text_add_format(out,
                    "TILE %c door receives=boss opens=split says=\"It will not open while %s "
                    "lives.\" texture=" ART "door_bronze.png sound=" SOUND "door-bronze.wav\n",
                    MARK_BOSS_DOOR, tale->boss_name);
}

void tiles_write_legend(text *out, const story *tale) {
    text_add_format(out,
                    "# What every level of the game shares. A level's own line replaces one of "
                    "these.\nGAME %s\n\n"
                    "# Enemies: g guard, b gargoyle, m cultist, e eye. Weapons: x crossbow, z "
                    "cannon.\n"
                    "# Items: + h health, a ammunition, A armour, $ ? treasure, r k y keys.\n"
                    "# To change one, paste here what `cub3D stock cast/cast.legend g` prints.\n"
                    "USE stock:cast/cast.legend\n",
                    tale->name);
    write_gale(out);
    write_boss(out, tale);
    for (size_t i = 0; i < COUNT_OF(shared_tiles); i++) {
        if (shared_tiles[i].mark) {
            text_add_format(out, "TILE %c %s\n", shared_tiles[i].mark, shared_tiles[i].words);
        } else {
            text_add_format(out, "\n# %s\n", shared_tiles[i].words);
        }
    }
    static const char *const occasions[] = {"start",  "step",  "hurt",   "death",
                                            "locked", "empty", "secret", "finish"};
    text_add_format(out, "\n# The player's sounds (docs/sound.md).\n");
    for (size_t i = 0; i < COUNT_OF(occasions); i++) {
        text_add_format(out, "SOUND %s " SOUND "%s.wav\n", occasions[i], occasions[i]);
    }
}

static void write_elements(text *out, const theme *look, const char *map) {
    static const char *const faces[] = {"NO", "SO", "WE", "EA"};
    text_add_format(out, "\n# The look of the level (docs/worlds.md). `cub3D stock` lists the "
                         "images and sounds.\n");
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        text_add_format(out, "%s stock:%s.png\n", faces[i], look->wall);
    }
    text_add_format(out, "F stock:%s.png\nC stock:%s.png\n", look->floor, look->ceiling);
    // With no tile to show it, a sky would take the place of the ceiling.
    static const char outdoors[] = {MARK_PAVING, MARK_GRASS, MARK_OUTDOOR_STEP, '\0'};
    if (strpbrk(map, outdoors)) {
        text_add_format(out, "SKY stock:%s.png\n", look->sky);
    }
    text_add_format(out, "AMBIENT %s\nFOG %s\nMUSIC " SOUND "%s.wav\n", look->ambient, look->fog,
                    look->music);
}

void tiles_write_theme(text *out, const theme *look, const char *map) {
    const struct {
        char mark;
        const char *start; // up to the name of its image
        look_image image;
        const char *end;
    } tiles[] = {
        {MARK_ORNAMENT, "wall texture=", look->ornament, ""},
        {MARK_TALL_ORNAMENT, "wall texture=", look->tall_ornament, ""},
        {MARK_PIER, "wall texture=", {look->pier, ""}, ""},
        {MARK_SECRET, "door secret texture=", {look->secret, ""}, " sound=" SOUND "door-stone.wav"},
        {MARK_INLAY, "floor floor=", {look->inlay, ""}, ""},
        {MARK_STEP, "floor side=", {look->riser, ""}, ""},
        {MARK_WATER,
         "floor floor=",
         {"citadel/floor_water", ""},
         " frames=8 light=0,14,20 radius=2"},
        {MARK_LAVA,
         "floor damage=15 floor=",
         {"citadel/floor_lava", ""},
         " frames=8 fps=6 glow light=56,24,4 radius=3"},
        {MARK_PAVING, "floor ceiling=sky floor=", {look->paving, ""}, ""},
        {MARK_GRASS, "floor ceiling=sky floor=", {"citadel/floor_grass", ""}, ""},
        {MARK_OUTDOOR_INLAY, "floor ceiling=sky floor=", {"citadel/floor_mosaic", ""}, ""},
        {MARK_OUTDOOR_STEP,
         "floor ceiling=sky floor=",
         {look->paving, ""},
         " side=" ART "side_steps.png"},
        {MARK_POND, "floor ceiling=sky floor=", {"citadel/floor_water", ""}, " frames=8"},
        {MARK_LAMP, "sprite solid glow texture=", look->lamp, ""},
        {MARK_STATUE, "sprite solid texture=", look->statue, ""},
        {MARK_CLUTTER, "sprite solid texture=", look->clutter, ""},
        {MARK_LITTER, "sprite texture=", look->litter, ""},
    };
    write_elements(out, look, map);
    text_add_format(out, "\n# This level's walls, floors and furniture. The legend has the other "
                         "characters.\n");
    for (size_t i = 0; i < COUNT_OF(tiles); i++) {
        const look_image image = tiles[i].image;
        if (strchr(map, tiles[i].mark)) {
            text_add_format(out, "TILE %c %sstock:%s.png%s%s%s\n", tiles[i].mark, tiles[i].start,
                            image.name, *image.properties ? " " : "", image.properties,
                            tiles[i].end);
        }
    }
}
