#include "diag/rules.h"

// Levels under the rule sets default, subject, strict and flood.
#define A CUB_ALLOW
#define W CUB_WARNING
#define E CUB_ERROR
#define ALWAYS(name) .code = (name), .levels = {E, E, E, E}
#define DISPUTED(name, ...) .code = (name), .levels = {__VA_ARGS__}, .disputed = true

// Each example is a whole scene, so that a reader can try it and a test can run it.
#define IN(file, bytes)                                                                            \
    { (file), (bytes), sizeof(bytes) - 1 }
#define SCENE(bytes) IN("maze.cub", bytes)
#define NORTH "NO north.xpm\n"
#define SIDES "SO south.xpm\nWE west.xpm\nEA east.xpm\n"
#define FLOOR "F 220,100,0\n"
#define CEILING "C 225,230,255\n"
#define HEADER NORTH SIDES FLOOR CEILING "\n"
#define ROOM "11111\n10N01\n11111\n"
#define CLASSIC SCENE(HEADER ROOM)
#define WITH_NORTH(lines) SCENE(lines SIDES FLOOR CEILING "\n" ROOM)
#define WITH_FLOOR(lines) SCENE(NORTH SIDES lines CEILING "\n" ROOM)
#define WITH_MAP(rows) SCENE(HEADER rows)
#define WITH_EXTRA(lines, rows) SCENE(NORTH SIDES FLOOR CEILING lines "\n" rows)
#define DEMO(lines) IN("walk.demo", "cub3D-demo 1\nscene maze.cub\n" lines)
#define DEMO_FROM(save) IN("walk.demo", "cub3D-demo 2\nfrom " save "\n60 forward\n")
#define ALL_WALLS(file, path)                                                                      \
    IN(file, "NO " path "\nSO " path "\nWE " path "\nEA " path "\n" FLOOR CEILING "\n" ROOM)

// clang-format off
const cub_rule rule_table[RULE_COUNT] = {
    [RULE_SCENE_NAME] = {
        ALWAYS("scene-name"),
        .summary = "The file's name is not a stem of printable characters plus `.cub`",
        .reason = "The assignment has programs refuse any other name. The extension is in lower "
                  "case, and something stands before it.",
        .bad = IN("maze.txt", HEADER ROOM), .good = CLASSIC,
    },
    [RULE_SCENE_UNREADABLE] = {
        ALWAYS("scene-unreadable"),
        .summary = "The file is missing, a folder, not a regular file, or may not be read",
        .reason = "Only regular files are read, because a pipe or a device might never end.",
        .bad = {"nowhere.cub", NULL, 0}, .good = CLASSIC,
    },
    [RULE_SCENE_EMPTY] = {
        ALWAYS("scene-empty"),
        .summary = "The file has only white space",
        .reason = "A scene needs four wall textures, two colours and a map.",
        .bad = SCENE("\n"), .good = CLASSIC,
    },
    [RULE_SCENE_NOT_TEXT] = {
        ALWAYS("scene-not-text"),
        .summary = "The file is not plain UTF-8 text",
        .reason = "It has a NUL byte, at which a C string ends, or it was saved in another format: "
                  "UTF-16, RTF, HTML, PDF or a word processor's own. The finding names the format.",
        .bad = WITH_FLOOR("F 220,100,0\0\n"), .good = CLASSIC,
    },
    [RULE_ELEMENT_DUPLICATE] = {
        ALWAYS("element-duplicate"),
        .summary = "An element is given twice",
        .reason = "Nothing says which of the two counts. A scene may give what its legend gives, "
                  "and then its own line counts.",
        .bad = WITH_FLOOR(FLOOR "F 0,0,0\n"), .good = CLASSIC,
    },
    [RULE_ELEMENT_MISSING] = {
        ALWAYS("element-missing"),
        .summary = "One of `NO`, `SO`, `WE`, `EA`, `F` and `C` is not given",
        .reason = "All six are required, in any order, before the map.",
        .bad = WITH_FLOOR(""), .good = CLASSIC,
    },
    [RULE_ELEMENT_AFTER_MAP] = {
        ALWAYS("element-after-map"),
        .summary = "An element stands in or after the map",
        .reason = "The map is the last thing in a scene, so that a program can read rows until the "
                  "file ends.",
        .bad = SCENE(NORTH SIDES FLOOR "\n" ROOM CEILING), .good = CLASSIC,
    },
    [RULE_VALUE_MISSING] = {
        ALWAYS("value-missing"),
        .summary = "An identifier stands alone",
        .reason = "An element's value goes on the same line as its identifier.",
        .bad = WITH_NORTH("NO\n"), .good = CLASSIC,
    },
    [RULE_VALUE_INVALID] = {
        ALWAYS("value-invalid"),
        .summary = "`R` or an extension has a bad value",
        .reason = "Each element takes values of one form, which the finding's help gives.",
        .bad = WITH_EXTRA("R 1280x720\n", ROOM), .good = WITH_EXTRA("R 1280 720\n", ROOM),
    },
    [RULE_COLOR_SYNTAX] = {
        ALWAYS("color-syntax"),
        .summary = "A colour is not three numbers with two commas",
        .reason = "A colour is red, green and blue, as decimal numbers without a sign.",
        .bad = WITH_FLOOR("F 220,100\n"), .good = CLASSIC,
    },
    [RULE_COLOR_RANGE] = {
        ALWAYS("color-range"),
        .summary = "A colour has a number above 255",
        .reason = "Each channel is one byte. A larger number never wraps round, however long.",
        .bad = WITH_FLOOR("F 220,256,0\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_UNREADABLE] = {
        ALWAYS("texture-unreadable"),
        .summary = "A texture is missing, a folder, not a regular file, or may not be read",
        .reason = "A relative path is looked for in the scene's folder, then the working "
                  "directory, then up to four of the scene's parent folders.",
        .bad = WITH_NORTH("NO nroth.xpm\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_INVALID] = {
        ALWAYS("texture-invalid"),
        .summary = "A texture cannot be decoded",
        .reason = "The file is damaged, or is not in the format that its name promises. Renaming "
                  "a picture does not convert it.",
        .setting = "`broken.xpm` has fewer rows than its header promises.",
        .bad = WITH_NORTH("NO broken.xpm\n"), .good = CLASSIC,
    },
    [RULE_MAP_MISSING] = {
        ALWAYS("map-missing"),
        .summary = "There is no map",
        .reason = "The map starts at the first line that holds only map characters, or that "
                  "is no element and has the shape of a row.",
        .bad = SCENE(NORTH SIDES FLOOR CEILING), .good = CLASSIC,
    },
    [RULE_MAP_CHARACTER] = {
        ALWAYS("map-character"),
        .summary = "The map has a character without a meaning",
        .reason = "A map is `1` for wall, `0` for floor, space for void, and one of `N`, `S`, `E` "
                  "and `W` for the player. Projects do not agree on any other character but `D`, "
                  "so the scene must declare it.",
        .bad = WITH_MAP("11111\n1ON01\n11111\n"), .good = CLASSIC,
    },
    [RULE_PLAYER_MISSING] = {
        ALWAYS("player-missing"),
        .summary = "The map has no player",
        .reason = "One of `N`, `S`, `E` and `W` says where the player starts, and facing which way.",
        .bad = WITH_MAP("11111\n10001\n11111\n"), .good = CLASSIC,
    },
    [RULE_PLAYER_MULTIPLE] = {
        ALWAYS("player-multiple"),
        .summary = "The map has more than one player",
        .reason = "Nothing says which of them counts.",
        .bad = WITH_MAP("11111\n10NS1\n11111\n"), .good = CLASSIC,
    },
    [RULE_MAP_OPEN] = {
        ALWAYS("map-open"),
        .summary = "Void touches a cell that the player can reach",
        .reason = "The player, and every ray, could leave the map there. Void is a space, or "
                  "anything beyond the end of a row. A door or a window closes nothing.",
        .bad = WITH_MAP("11111\n10N01\n11101\n"), .good = CLASSIC,
    },
    [RULE_LAYER_HEADING] = {
        ALWAYS("layer-heading"),
        .summary = "The name of a layer is misspelt",
        .reason = "A layer begins with `FLOORS` or `CEILINGS` in upper case, a space, and the height "
                  "of one step.",
        .bad = WITH_MAP(ROOM "\nfloor 0.25\n.....\n.1...\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.1...\n"),
    },
    [RULE_LAYER_CHARACTER] = {
        ALWAYS("layer-character"),
        .summary = "A layer has a character that is no height",
        .reason = "A cell of `FLOORS` or `CEILINGS` is 0 to 9 or a to z, for 0 to 35 steps. A dot, a "
                  "space or nothing leaves it at its default.",
        .bad = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.A...\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.1...\n"),
    },
    [RULE_LAYER_SIZE] = {
        ALWAYS("layer-size"),
        .summary = "A layer is wider or taller than the map",
        .reason = "A layer lies over the map cell for cell, so its heights are probably not where "
                  "they were meant to be. It may be smaller than the map.",
        .bad = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.1....1\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.1.1.\n"),
    },
    [RULE_CEILING_LOW] = {
        ALWAYS("ceiling-low"),
        .summary = "A ceiling leaves no room for its floor, its lift, the player or an enemy",
        .reason = "Floors and ceilings both count from height 0. A ceiling lies above its floor and "
                  "above the top of a lift. The player needs 0.4 to start in, and an enemy 0.6.",
        .bad = WITH_MAP(ROOM "\nFLOORS 0.5\n.....\n.2...\n\nCEILINGS 0.5\n.....\n.2...\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.5\n.....\n.2...\n\nCEILINGS 0.5\n.....\n.4...\n"),
    },
    [RULE_PORTAL_SIDES] = {
        ALWAYS("portal-sides"),
        .summary = "A portal has no open side, or more than one",
        .reason = "What enters a portal comes out of the open side of its pair. So exactly one of "
                  "the four cells beside it is walkable.",
        .bad = WITH_EXTRA("TILE P portal link=blue\n", "11111\nPNP01\n11111\n"),
        .good = WITH_EXTRA("TILE P portal link=blue\n", "11111\nPN0P1\n11111\n"),
    },
    [RULE_PAIR_INCOMPLETE] = {
        ALWAYS("pair-incomplete"),
        .summary = "A portal or a teleporter is not one of exactly two with its name",
        .reason = "The two cells with one `link` or `teleport` name lead to each other. With one "
                  "cell or three, nothing says where it leads.",
        .bad = WITH_EXTRA("TILE t floor teleport=up\n", "11111\n1tN01\n11111\n"),
        .good = WITH_EXTRA("TILE t floor teleport=up\n", "11111\n1tNt1\n11111\n"),
    },
    [RULE_LIMIT] = {
        ALWAYS("limit"),
        .summary = "A file, a map, a texture or a sound is too large",
        .reason = "The limits are above anything found in public projects, and keep one file from "
                  "taking all of a machine's memory. The finding names the limit.",
        .setting = "`huge.xpm` is 20,000 pixels wide.",
        .bad = WITH_NORTH("NO huge.xpm\n"), .good = CLASSIC,
    },

    [RULE_ELEMENT_UNKNOWN] = {
        DISPUTED("element-unknown", E, E, E, E),
        .summary = "A line before the map is no element",
        .reason = "An identifier is in upper case, and white space follows it. Some programs skip "
                  "what they do not know, and where this rule is allowed the line is skipped.",
        .bad = WITH_NORTH("no north.xpm\n"), .good = CLASSIC,
    },
    [RULE_MAP_OPEN_UNREACHABLE] = {
        DISPUTED("map-open-unreachable", E, E, E, A),
        .summary = "Void touches floor that the player cannot reach",
        .reason = "Most programs test every floor cell and reject this. Those that flood-fill from "
                  "the player never see it.",
        .bad = WITH_MAP("11111\n10N10\n11111\n"), .good = WITH_MAP("11111\n10N11\n11111\n"),
    },
    [RULE_FLOOR_UNREACHABLE] = {
        DISPUTED("floor-unreachable", A, W, E, A),
        .summary = "The player cannot reach some floor",
        .reason = "The assignment's own examples have such floor, but some programs want one "
                  "connected room.",
        .bad = WITH_MAP("11111\n1N101\n11111\n"), .good = WITH_MAP("11111\n1N001\n11111\n"),
    },
    [RULE_CORNER_GAP] = {
        DISPUTED("corner-gap", A, W, A, A),
        .summary = "Void touches floor only diagonally",
        .reason = "Nobody can walk through the corner, but programs that test all eight neighbours "
                  "reject it, and a ray at exactly 45 degrees slips through in others.",
        .bad = WITH_MAP(" 1111\n10N01\n11111\n"), .good = CLASSIC,
    },
    [RULE_MAP_BLANK_LINE] = {
        DISPUTED("map-blank-line", E, E, E, A),
        .summary = "The map has a blank line inside it",
        .reason = "Most programs reject it, and a few skip it. Where it is allowed, an empty line "
                  "is skipped and a line of spaces is a row of void.",
        .bad = WITH_MAP("11111\n10N01\n\n11111\n"), .good = CLASSIC,
    },
    [RULE_MAP_TAB] = {
        DISPUTED("map-tab", E, E, E, A),
        .summary = "The map has a tab",
        .reason = "A tab has a different width in every editor, so the rows need not line up as "
                  "they seem to. Where it is allowed, it is one void cell.",
        .bad = WITH_MAP("11111\t\n10N01\n11111\n"), .good = CLASSIC,
    },
    [RULE_ELEMENT_TAB] = {
        DISPUTED("element-tab", A, W, A, E),
        .summary = "An element's line has a tab",
        .reason = "Programs that split lines on spaces do not see where the identifier ends.",
        .bad = WITH_NORTH("NO\tnorth.xpm\n"), .good = CLASSIC,
    },
    [RULE_COLOR_SPACES] = {
        DISPUTED("color-spaces", A, W, E, E),
        .summary = "A colour has spaces around its commas",
        .reason = "Programs that split lines on spaces see several values. `check --fix` takes the "
                  "spaces out.",
        .bad = WITH_FLOOR("F 220, 100, 0\n"), .good = CLASSIC,
    },
    [RULE_PATH_SPACES] = {
        DISPUTED("path-spaces", A, W, A, E),
        .summary = "A path has a space inside it",
        .reason = "Programs that split lines on spaces see only the first part of the path.",
        .setting = "`old wall.xpm` is beside the scene.",
        .bad = WITH_NORTH("NO old wall.xpm\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_PNG] = {
        DISPUTED("texture-png", A, W, E, A),
        .summary = "A texture is a PNG file",
        .reason = "Programs built on MLX42 read PNG, but MiniLibX on Linux reads only XPM.",
        .setting = "`north.png` is beside the scene.",
        .bad = WITH_NORTH("NO north.png\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_XPM42] = {
        DISPUTED("texture-xpm42", A, W, E, E),
        .summary = "A texture is an XPM42 file",
        .reason = "It is MLX42's own format, and MiniLibX cannot read it.",
        .setting = "`north.xpm42` is beside the scene.",
        .bad = WITH_NORTH("NO north.xpm42\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_JPEG_BMP] = {
        DISPUTED("texture-jpeg-bmp", A, E, E, E),
        .summary = "A texture is a JPEG or BMP file",
        .reason = "Neither MiniLibX nor MLX42 reads these formats.",
        .setting = "`north.bmp` is beside the scene.",
        .bad = WITH_NORTH("NO north.bmp\n"), .good = CLASSIC,
    },
    [RULE_TEXTURE_EXTENSION] = {
        DISPUTED("texture-extension", E, E, E, A),
        .summary = "A texture's name ends in none of `.xpm`, `.xpm42`, `.png`, `.jpg`, `.jpeg` and `.bmp`",
        .reason = "Most programs test the name before they open the file. Where any name is "
                  "allowed, the file is read as XPM.",
        .setting = "`north.txt` is an XPM file beside the scene.",
        .bad = WITH_NORTH("NO north.txt\n"), .good = CLASSIC,
    },
    [RULE_EXTENSION_CASE] = {
        DISPUTED("extension-case", A, W, E, A),
        .summary = "A texture's extension is not in lower case",
        .reason = "Most programs compare the extension letter for letter.",
        .setting = "`brick.XPM` is beside the scene.",
        .bad = WITH_NORTH("NO brick.XPM\n"), .good = CLASSIC,
    },
    [RULE_PATH_NOT_FROM_SCENE] = {
        DISPUTED("path-not-from-scene", A, A, E, A),
        .summary = "A path does not resolve from the scene's folder",
        .reason = "Some programs look for textures only beside the scene, so that it plays from "
                  "any working directory.",
        .setting = "`north.xpm` is in the working directory, and not in `maps`.",
        .bad = ALL_WALLS("maps/maze.cub", "north.xpm"),
        .good = ALL_WALLS("maps/maze.cub", "../north.xpm"),
    },
    [RULE_PATH_NOT_FROM_CWD] = {
        DISPUTED("path-not-from-cwd", A, W, A, E),
        .summary = "A path does not resolve from the working directory",
        .reason = "Most programs hand the path straight to `open`, which looks only there.",
        .setting = "`stone.xpm` is in `maps`, and not in the working directory.",
        .bad = ALL_WALLS("maps/maze.cub", "stone.xpm"),
        .good = ALL_WALLS("maps/maze.cub", "maps/stone.xpm"),
    },
    [RULE_PATH_AMBIGUOUS] = {
        DISPUTED("path-ambiguous", W, W, A, A),
        .summary = "A path names one file from the scene's folder, and another from the working "
                   "directory",
        .reason = "Programs would show different textures. The rule set `flood` takes the working "
                  "directory's, and the others the scene's.",
        .setting = "The working directory and `maps` each hold an `east.xpm`.",
        .bad = ALL_WALLS("maps/maze.cub", "east.xpm"),
        .good = ALL_WALLS("maps/maze.cub", "maps/east.xpm"),
    },
    [RULE_PATH_CASE] = {
        DISPUTED("path-case", W, W, E, E),
        .summary = "A path resolves only when letter case is ignored",
        .reason = "It works on a Mac, and fails on Linux. `check --fix` spells the path as the "
                  "file is named.",
        .bad = WITH_NORTH("NO North.xpm\n"), .good = CLASSIC,
    },
    [RULE_CRLF] = {
        DISPUTED("crlf", A, W, E, E),
        .summary = "Lines end with a carriage return, as on Windows",
        .reason = "A program that splits on newlines keeps the carriage return, as part of a path "
                  "or as a cell. `check --fix` converts the file.",
        .bad = WITH_NORTH("NO north.xpm\r\n"), .good = CLASSIC,
    },
    [RULE_BOM] = {
        DISPUTED("bom", A, W, E, E),
        .summary = "The file starts with a UTF-8 byte order mark",
        .reason = "Editors hide these three bytes, and most programs take them for part of the "
                  "first identifier. `check --fix` removes them.",
        .bad = WITH_NORTH("\xEF\xBB\xBF" NORTH), .good = CLASSIC,
    },
    [RULE_DIALECT_2020] = {
        DISPUTED("dialect-2020", A, E, E, E),
        .summary = "The scene has an `R` or `S` line",
        .reason = "The assignment of 2020 had a resolution and a sprite. Today's has neither, and "
                  "its programs reject them as unknown.",
        .bad = WITH_EXTRA("R 1280 720\n", ROOM), .good = CLASSIC,
    },
    [RULE_DIALECT_SPACED] = {
        DISPUTED("dialect-spaced", A, E, E, E),
        .summary = "Every second column of the map is a space",
        .reason = "An early assignment printed its maps so. Today a space is void, and such a map "
                  "is full of holes. `check --fix` closes it up.",
        .bad = WITH_MAP("1 1 1 1 1\n1 0 N 0 1\n1 1 1 1 1\n"), .good = CLASSIC,
    },
    [RULE_DIALECT_EXTENDED] = {
        DISPUTED("dialect-extended", A, E, E, E),
        .summary = "The scene uses an extension, such as a door, a comment or a textured floor",
        .reason = "The mandatory part of the assignment has none of these, and its programs reject "
                  "them.",
        .bad = WITH_MAP("11111\n1ND01\n11111\n"), .good = CLASSIC,
    },
    [RULE_DEMO_INVALID] = {
        ALWAYS("demo-invalid"),
        .summary = "A demo cannot be read, or one of its lines makes no sense",
        .reason = "After its header, each line of a demo is a count of ticks and the inputs held "
                  "during them. `replay` reads all of it before the first tick.",
        .setting = "`maze.cub` is a valid scene.",
        .bad = DEMO("60 forwards\n"), .good = DEMO("60 forward\n"),
    },
    [RULE_DEMO_DIFFERS] = {
        DISPUTED("demo-differs", E, E, E, E),
        .summary = "A replay does not match a hash in its demo",
        .reason = "A recording holds hashes of its scene and of the game's state. They differ if "
                  "the map, the tiles or the inputs have been edited since.",
        .setting = "`maze.cub` is a valid scene.",
        .bad = DEMO("60 forward\nhash 0123456789abcdef\n"), .good = DEMO("60 forward\n"),
    },
    [RULE_SAVE_INVALID] = {
        ALWAYS("save-invalid"),
        .summary = "A save cannot be read, is damaged, or is from a newer cub3D",
        .reason = "A save ends with a checksum, and every number in it is checked before play goes "
                  "on. One that was cut short or edited is refused.",
        .setting = "`good.save` is a save of `maze.cub`, and `cut.save` is its first half.",
        .bad = DEMO_FROM("cut.save"), .good = DEMO_FROM("good.save"),
    },
    [RULE_SAVE_DIFFERS] = {
        DISPUTED("save-differs", W, W, W, W),
        .summary = "A save's level has been edited since it was written",
        .reason = "The saved enemies, items and doors may no longer fit the map. So the level "
                  "starts afresh, with what the player brought to it.",
        .setting = "`old.save` was written before the map of `maze.cub` was edited, and "
                   "`good.save` after.",
        .bad = DEMO_FROM("old.save"), .good = DEMO_FROM("good.save"),
    },
    [RULE_SETTINGS_INVALID] = {
        ALWAYS("settings-invalid"),
        .summary = "A settings file has a faulty line, or is from a newer cub3D",
        .reason = "Its good lines still count. The file is left as it is, so changes made in the "
                  "menu are not kept until it is mended or deleted.",
        .bad = IN("settings", "cub3D-settings 1\nsound-volume loud\n"),
        .good = IN("settings", "cub3D-settings 1\nsound-volume 100\n"),
    },
    [RULE_TEXTURE_MINILIBX] = {
        DISPUTED("texture-minilibx", A, W, A, A),
        .summary = "MiniLibX would refuse an XPM file, or draw it differently",
        .reason = "Its loader reads only a part of the format, and misreads the rest in silence. "
                  "The finding names the line of the texture, and what to write there.",
        .setting = "`short.xpm` has the colour `#F00`, which MiniLibX draws nearly black.",
        .bad = WITH_NORTH("NO short.xpm\n"), .good = CLASSIC,
    },
    [RULE_GLYPH_MISSING] = {
        DISPUTED("glyph-missing", W, W, W, W),
        .summary = "Words for the player have a character that the font lacks",
        .reason = "The font has the Latin, Greek and Cyrillic letters and their punctuation. Any "
                  "other character is drawn as a box.",
        .bad = WITH_EXTRA("HINT Find the \xE9\x8D\xB5\nTILE X exit\n", "11111\n1N0X1\n11111\n"),
        .good = WITH_EXTRA("HINT Find the key\nTILE X exit\n", "11111\n1N0X1\n11111\n"),
    },
    [RULE_SOUND_INVALID] = {
        DISPUTED("sound-invalid", W, W, W, W),
        .summary = "A sound is damaged, or has an encoding that cannot be played",
        .reason = "The scene still plays, with as much of the sound as can be decoded.",
        .setting = "`cut.wav` ends inside its header, and `tune.wav` is whole.",
        .bad = WITH_EXTRA("MUSIC cut.wav\n", ROOM), .good = WITH_EXTRA("MUSIC tune.wav\n", ROOM),
    },
    [RULE_KEY_MISSING] = {
        DISPUTED("key-missing", W, W, W, W),
        .summary = "A door needs a key that no level of the game has",
        .reason = "Nobody can ever open the door. The usual cause is a slip in the key's name.",
        .bad = WITH_EXTRA("TILE L door key=rde\nTILE k item texture=north.xpm key=red\n",
                          "111111\n1NkL01\n111111\n"),
        .good = WITH_EXTRA("TILE L door key=red\nTILE k item texture=north.xpm key=red\n",
                           "111111\n1NkL01\n111111\n"),
    },
    [RULE_EXIT_UNREACHABLE] = {
        DISPUTED("exit-unreachable", W, W, W, W),
        .summary = "The game cannot be finished",
        .reason = "The search starts at this scene, and goes through every level that it leads to. "
                  "It follows locks, the keys that are carried on, solid sprites, heights and "
                  "mechanisms, and whether the player can do enough damage to the enemies that "
                  "hold a key, send a channel or fill a corridor. "
                  "A later level may need what an earlier one gives, so check the first.",
        .bad = WITH_EXTRA("TILE L door key=red\nTILE X exit\n", "11111\n1NLX1\n11111\n"),
        .good = WITH_EXTRA("TILE L door key=red\nTILE X exit\nTILE k item texture=north.xpm key=red\n",
                           "111111\n1NkLX1\n111111\n"),
    },
    [RULE_PIT_INESCAPABLE] = {
        DISPUTED("pit-inescapable", W, W, W, W),
        .summary = "The player can drop into a place, and never get out",
        .reason = "No step, jump, lift, portal or teleporter leads from there to an exit, even with "
                  "every door open. Without an exit, none leads back to the start or to the "
                  "largest room. A harmful floor is a way out, since the level then starts again.",
        .bad = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.022.\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.122.\n"),
    },
    [RULE_PROOF_ABANDONED] = {
        DISPUTED("proof-abandoned", W, W, W, W),
        .summary = "A level's heights are too intricate to search",
        .reason = "The search for unreachable exits and for pits has limits on its time and memory. "
                  "Past them it finds neither, so their absence says nothing about this level. "
                  "Only a level with heights or mechanisms can get this warning.",
        .setting = "`rough.cub` is 400 cells a side, each with a random floor from 0 to 8.75.",
        .bad = WITH_EXTRA("TILE X exit next=rough.cub\n", "1111\n1NX1\n1111\n"),
        .good = WITH_EXTRA("TILE X exit\n", "1111\n1NX1\n1111\n"),
    },
    [RULE_CELL_BURIED] = {
        DISPUTED("cell-buried", W, A, A, A),
        .summary = "The floors round a cell, a portal or a switch hide it",
        .reason = "A default ceiling is 1 above its own floor. If the floors round it are as high, "
                  "the cell looks like a pillar, and what is in it is sealed in.",
        .bad = WITH_MAP(ROOM "\nFLOORS 1\n.....\n..11.\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 1\n.....\n.111.\n"),
    },
    [RULE_LAYER_SHIFTED] = {
        DISPUTED("layer-shifted", W, W, W, W),
        .summary = "A layer seems to be shifted against the map",
        .reason = "It has a height over void, or a floor's height over a wall, and would have none "
                  "if it were moved by a row, a column or an indent. A layer starts at the map's "
                  "first row and at the first column of the file.",
        .bad = WITH_MAP(ROOM "\nFLOORS 0.25\n.1\n"),
        .good = WITH_MAP(ROOM "\nFLOORS 0.25\n.....\n.1\n"),
    },
    [RULE_CHANNEL_UNMATCHED] = {
        DISPUTED("channel-unmatched", W, W, W, W),
        .summary = "A channel has only one end, or a switch sends nothing",
        .reason = "What sends it has no effect, or what receives it never moves. The usual cause is "
                  "a slip in the name. A channel does not reach other levels.",
        .bad = WITH_EXTRA("TILE s switch sends=gate\nTILE G door receives=gaet\n",
                          "11111\nsNG01\n11111\n"),
        .good = WITH_EXTRA("TILE s switch sends=gate\nTILE G door receives=gate\n",
                           "11111\nsNG01\n11111\n"),
    },
    [RULE_STORY_UNUSED] = {
        DISPUTED("story-unused", W, W, W, W),
        .summary = "An opening, an ending or a list of episodes is never shown",
        .reason = "The opening is the first level's, and the ending is that of the level whose exit "
                  "finishes the game. A list of episodes counts only if it names the first level. "
                  "A game that is loaded to be played does not get this warning.",
        .bad = WITH_EXTRA("ENDING You are free.\n", "1111\n1N01\n1111\n"),
        .good = WITH_EXTRA("ENDING You are free.\nTILE X exit\n", "1111\n1NX1\n1111\n"),
    },
};
// clang-format on

const char *const rules_names[CUB_RULE_SET_COUNT] = {"default", "subject", "strict", "flood"};
