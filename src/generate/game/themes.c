#include "generate/game/themes.h"

#include "base/macros.h"
#include "generate/game/tiles.h"

#define TORCH                                                                                      \
    { "sprite_torch", "frames=8 fps=12 size=0.85 light=150,98,38 radius=5" }
#define CRYSTAL(light)                                                                             \
    { "sprite_crystal", "frames=8 fps=6 size=0.7 light=" light " radius=5" }
#define CANDLES                                                                                    \
    { "sprite_candles", "frames=6 size=0.31 glow light=110,74,32 radius=3" }
#define ANGEL                                                                                      \
    { "sprite_statue", "size=1.3" }
#define ARMILLARY                                                                                  \
    { "sprite_armillary", "size=1" }
#define URN                                                                                        \
    { "sprite_urn", "size=0.45" }
#define BARREL                                                                                     \
    { "sprite_barrel", "size=0.46" }
#define STUMP                                                                                      \
    { "sprite_stump", "size=0.6" }
#define BONES                                                                                      \
    { "sprite_bones", "size=0.5" }

enum { OUTDOOR_THEMES = 3 }; // they come first

static const theme themes[] = {
    {
        .titles = {"The Hanging Gardens", "The Orange Court", "The Outer Ward",
                   "The Sunken Terraces"},
        .inscription = "The gardeners left in a hurry. The fountains were never told.",
        .styles = STYLE_YARD | STYLE_POOL,
        .favourite_enemy = MARK_GARGOYLE,
        .wall = "wall_sandstone",
        .secret = "wall_sandstone_cracked",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_flagstones",
        .inlay = "floor_mosaic",
        .ceiling = "ceiling_beams",
        .paving = "floor_flagstones",
        .sky = "sky_dusk",
        .ornament = {"wall_fountain", "frames=6 fps=10"},
        .tall_ornament = {"wall_ivy", ""},
        .lamp = TORCH,
        .statue = ANGEL,
        .clutter = URN,
        .litter = {"sprite_bush", "size=0.45"},
        .ambient = "172,152,176",
        .fog = "86,54,112 60",
        .music = "music-courtyard",
    },
    {
        .titles = {"The Barbican", "The Night Watch", "The Broken Ramparts", "The Gatehouse"},
        .inscription = "Orders for the watch: let no one in. Below, in another hand: or out.",
        .styles = STYLE_YARD | STYLE_HALL,
        .favourite_enemy = MARK_GUARD,
        .wall = "wall_ashlar",
        .secret = "wall_sandstone_cracked",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_granite",
        .inlay = "floor_planks",
        .ceiling = "ceiling_beams",
        .paving = "floor_granite",
        .sky = "sky_night",
        .ornament = {"wall_standard", ""},
        .tall_ornament = {"wall_tower", "glow"},
        .lamp = TORCH,
        .statue = ANGEL,
        .clutter = BARREL,
        .litter = BONES,
        .ambient = "134,140,186",
        .fog = "18,24,62 50",
        .music = "music-courtyard",
    },
    {
        .titles = {"The Cloisters", "The Ruined Abbey", "The Pilgrims' Rest", "The Silent Priory"},
        .inscription = "Forty brothers kept silence here. They keep it still.",
        .styles = STYLE_YARD | STYLE_HALL,
        .favourite_enemy = MARK_CULTIST,
        .wall = "wall_blocks",
        .secret = "wall_granite_cracked",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_slabs",
        .inlay = "floor_mosaic",
        .ceiling = "ceiling_vault",
        .paving = "floor_slabs",
        .sky = "sky_dusk",
        .ornament = {"wall_window", "glow"},
        .tall_ornament = {"wall_glass", "glow"},
        .lamp = TORCH,
        .statue = ANGEL,
        .clutter = STUMP,
        .litter = CANDLES,
        .ambient = "168,150,170",
        .fog = "74,48,104 50",
        .music = "music-crypt",
    },
    {
        .titles = {"The Great Hall", "The Hall of Banners", "The Empty Court", "The Long Gallery"},
        .inscription = "Guests will leave their swords at the door. The guards will keep theirs.",
        .styles = STYLE_HALL | STYLE_PALACE,
        .favourite_enemy = MARK_GUARD,
        .wall = "wall_granite",
        .secret = "wall_granite_cracked",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_marble",
        .inlay = "floor_carpet",
        .ceiling = "ceiling_vault",
        .paving = "floor_flagstones",
        .sky = "sky_dusk",
        .ornament = {"wall_banner", ""},
        .tall_ornament = {"wall_glass", "glow"},
        .lamp = TORCH,
        .statue = ANGEL,
        .clutter = URN,
        .litter = CANDLES,
        .ambient = "150,138,164",
        .fog = "40,28,62 40",
        .music = "music-courtyard",
    },
    {
        .titles = {"The Archive", "The Scriptorium", "The Forbidden Stacks", "The Reading Rooms"},
        .inscription = "Silence, please. Some of the readers have not moved in years.",
        .styles = STYLE_HALL | STYLE_PALACE,
        .favourite_enemy = MARK_CULTIST,
        .wall = "wall_panels",
        .secret = "wall_panels_cracked",
        .pier = "wall_books",
        .riser = "floor_planks",
        .floor = "floor_planks",
        .inlay = "floor_carpet",
        .ceiling = "ceiling_vault",
        .paving = "floor_marble",
        .sky = "sky_night",
        .ornament = {"wall_chart", ""},
        .tall_ornament = {"wall_books", ""},
        .lamp = TORCH,
        .statue = ARMILLARY,
        .clutter = URN,
        .litter = CANDLES,
        .ambient = "166,164,186",
        .fog = "22,16,34 36",
        .music = "music-crypt",
    },
    {
        .titles = {"The Drowned Vaults", "The Waterworks", "The Undercroft", "The Green Wells"},
        .inscription = "The water is sweet and shallow. Do not ask what it has run past.",
        .styles = STYLE_HALL | STYLE_POOL,
        .favourite_enemy = MARK_GARGOYLE,
        .wall = "wall_cistern",
        .secret = "wall_cistern_cracked",
        .pier = "wall_blocks",
        .riser = "wall_blocks",
        .floor = "floor_granite",
        .inlay = "floor_slabs",
        .ceiling = "ceiling_bricks",
        .paving = "floor_granite",
        .sky = "sky_night",
        .ornament = {"wall_culvert", ""},
        .tall_ornament = {"wall_ivy", ""},
        .lamp = TORCH,
        .statue = {"sprite_pillar", "size=1.2"},
        .clutter = BARREL,
        .litter = BONES,
        .ambient = "134,162,180",
        .fog = "8,34,50 34",
        .music = "music-crypt",
    },
    {
        .titles = {"The Ossuary", "The Catacombs", "The Tombs of the Founders",
                   "The Bone Galleries"},
        .inscription = "We were as you are. Tread softly, for not all of us are asleep.",
        .styles = STYLE_HALL | STYLE_CAVE,
        .favourite_enemy = MARK_GUARD,
        .wall = "wall_crypt",
        .secret = "wall_crypt_cracked",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_slabs",
        .inlay = "floor_granite",
        .ceiling = "ceiling_rock",
        .paving = "floor_slabs",
        .sky = "sky_night",
        .ornament = {"wall_niches", ""},
        .tall_ornament = {"wall_niches", ""},
        .lamp = {"sprite_candles", "frames=6 size=0.5 light=150,104,44 radius=5"},
        .statue = ANGEL,
        .clutter = URN,
        .litter = BONES,
        .ambient = "128,148,158",
        .fog = "10,22,26 30",
        .music = "music-crypt",
    },
    {
        .titles = {"The Glimmering Deep", "The Old Workings", "The Blue Seam", "The Singing Caves"},
        .inscription = "Shift report: the crystals have begun to look back. We are going home.",
        .styles = STYLE_CAVE | STYLE_POOL,
        .favourite_enemy = MARK_EYE,
        .wall = "wall_crypt",
        .secret = "wall_crypt_cracked",
        .pier = "ceiling_beams",
        .riser = "floor_planks",
        .floor = "floor_cobbles",
        .inlay = "floor_planks",
        .ceiling = "ceiling_rock",
        .paving = "floor_cobbles",
        .sky = "sky_night",
        .ornament = {"wall_niches", ""},
        .tall_ornament = {"ceiling_rock", ""},
        .lamp = CRYSTAL("24,100,170"),
        .statue = {"sprite_crystal", "frames=8 fps=5 size=1.3 glow light=120,50,170 radius=5"},
        .clutter = BARREL,
        .litter = BONES,
        .ambient = "160,156,204",
        .fog = "22,20,66 36",
        .music = "music-crypt",
    },
    {
        .titles = {"The Foundry", "The Furnace Deep", "The Smelting Halls", "The River of Fire"},
        .inscription = "Keep to the bridges. The last man who did not is now part of a bell.",
        .styles = STYLE_HALL | STYLE_CAVE | STYLE_POOL,
        .has_lava = true,
        .favourite_enemy = MARK_CULTIST,
        .wall = "wall_basalt",
        .secret = "wall_basalt_cracked",
        .pier = "wall_blocks",
        .riser = "wall_blocks",
        .floor = "floor_granite",
        .inlay = "floor_slabs",
        .ceiling = "ceiling_rock",
        .paving = "floor_cobbles",
        .sky = "sky_dusk",
        .ornament = {"wall_furnace", "frames=8 fps=12 glow"},
        .tall_ornament = {"wall_furnace", "frames=8 fps=12 glow"},
        .lamp = TORCH,
        .statue = {"sprite_anvil", "size=0.7"},
        .clutter = BARREL,
        .litter = BONES,
        .ambient = "184,164,180",
        .fog = "54,16,18 40",
        .music = "music-forge",
    },
    {
        .titles = {"The Star Chamber", "The Orrery", "The White Terraces", "The House of the Moon"},
        .inscription = "We counted the stars each night. Last night there was one too many.",
        .styles = STYLE_YARD | STYLE_PALACE,
        .favourite_enemy = MARK_EYE,
        .wall = "wall_marble",
        .secret = "wall_chart",
        .pier = "wall_pier",
        .riser = "side_steps",
        .floor = "floor_marble",
        .inlay = "floor_carpet",
        .ceiling = "ceiling_vault",
        .paving = "floor_marble",
        .sky = "sky_night",
        .ornament = {"wall_window", "glow"},
        .tall_ornament = {"wall_glass", "glow"},
        .lamp = CRYSTAL("16,70,130"),
        .statue = ARMILLARY,
        .clutter = URN,
        .litter = CANDLES,
        .ambient = "120,130,180",
        .fog = "18,24,62 50",
        .music = "music-forge",
    },
};

enum { THEME_COUNT = COUNT_OF(themes) };

void themes_choose(rng *random, level_theme *levels, int count) {
    int order[THEME_COUNT], first_title[THEME_COUNT];
    for (int i = 0; i < THEME_COUNT; i++) {
        order[i] = i;
        first_title[i] = rng_between(random, 0, THEME_TITLES - 1);
    }
    for (int i = 0; i < THEME_COUNT; i++) {
        const int other =
            rng_between(random, i, (i == 0 ? (int)OUTDOOR_THEMES : (int)THEME_COUNT) - 1);
        const int chosen = order[other];
        order[other] = order[i];
        order[i] = chosen;
    }
    for (int i = 0; i < count; i++) {
        const int place = i % THEME_COUNT, lap = i / THEME_COUNT;
        const theme *look = &themes[order[place]];
        levels[i] = (level_theme){look, look->titles[(first_title[place] + lap) % THEME_TITLES]};
    }
}
