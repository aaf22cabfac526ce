"""The benchmark's scenes, which are the same on every run.

A room has near walls, a maze has walls that fill the view, and a hall has far pillars and much
floor. Textures have 256 colours and a grain, so no two neighbouring texels need be alike.
"""

import random
import string
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

Size = tuple[int, int]
Cells = list[bytearray]

WALL, FLOOR, SPAWN = b"10N"
TINTS = {"NO": (230, 120, 80), "SO": (110, 200, 130), "WE": (100, 140, 230), "EA": (220, 200, 110),
         "F": (170, 150, 120), "C": (140, 150, 180)}
SIDES = ("NO", "SO", "WE", "EA")
TILES_ACROSS = 4
DIGITS = string.digits + string.ascii_lowercase


@dataclass(frozen=True)
class Halls:
    flat: Path
    heights: Path  # the same, with layers
    mirrors: Path  # the same, with mirrors for its outer walls
    rough: Path  # the same, but no two neighbours have one floor or one ceiling


@dataclass(frozen=True)
class Scenes:
    plain: list[Path]
    textured: list[Path]
    odd: list[Path]  # as `plain`, but no side of a texture is a power of two
    empty: Path
    large_textures: Path
    horde: Path
    textured_halls: Halls
    plain_halls: Halls
    resting: dict[str, Path]  # by what rests in it, such as "40,000 items"


def tiles_xpm(size: Size, tint: tuple[int, int, int]) -> bytes:
    """Square tiles with dark joints. A texel is a shade, written as two letters."""
    width, height = size
    rng = random.Random(str(tint))
    letters = string.ascii_lowercase[:16].encode()
    high = bytes(letters[shade // 16] for shade in range(256))
    low = bytes(letters[shade % 16] for shade in range(256))
    lines = [b"%d %d 256 2" % size]
    for shade in range(256):
        color = bytes(channel * (shade + 32) // 288 for channel in tint).hex().encode()
        lines.append(b"%c%c c #%s" % (high[shade], low[shade], color))

    dark = bytes(noise // 4 for noise in range(256))
    light = bytes(64 + noise * 3 // 4 for noise in range(256))
    joint = max(1, width // 64)
    for y in range(height):
        noise = rng.randbytes(width)
        is_joint = y * TILES_ACROSS % height < joint * TILES_ACROSS
        shades = bytearray(noise.translate(dark if is_joint else light))
        for x in (tile * width // TILES_ACROSS for tile in range(TILES_ACROSS)):
            shades[x:x + joint] = noise[x:x + joint].translate(dark)
        line = bytearray(2 * width)
        line[0::2], line[1::2] = shades.translate(high), shades.translate(low)
        lines.append(bytes(line))
    return b'/* XPM */\nstatic char *tiles[] = {\n"%s"\n};\n' % b'",\n"'.join(lines)


def walled(width: int, height: int, pillars: list[Size], spawn: Size) -> Cells:
    cells = [bytearray([WALL]) * width for _ in range(height)]
    for row in cells[1:-1]:
        row[1:-1] = bytes([FLOOR]) * (width - 2)
    for x, y in pillars:
        cells[y][x] = WALL
    cells[spawn[1]][spawn[0]] = SPAWN
    return cells


def room() -> Cells:
    return walled(10, 8, [(7, 2)], (3, 4))


def hall() -> Cells:
    places = range(8, 128, 12)
    return walled(128, 128, [(x, y) for x in places for y in places], (63, 60))


def maze() -> Cells:
    return [bytearray(row) for row in Path(__file__).with_name("maze.txt").read_bytes().split()]


def write_scene(folder: Path, name: str, cells: Cells, size: Size, textured: bool = False) -> Path:
    """Writes the scene, and those of its textures that are not there yet."""
    elements = []
    for element in TINTS if textured else SIDES:
        texture = folder / f"{element.lower()}_{size[0]}x{size[1]}.xpm"
        if not texture.exists():
            texture.write_bytes(tiles_xpm(size, TINTS[element]))
        elements.append(f"{element} {texture.name}")
    elements += ["FOG 12,12,20 64"] if textured else ["F 72,60,48", "C 120,170,230"]
    path = folder / f"{name}_{size[0]}{'_textured' * textured}.cub"
    path.write_bytes(b"\n".join(["\n".join(elements).encode(), b"", *cells, b""]))
    return path


def write_horde(folder: Path, size: Size) -> Path:
    """A thousand enemies that see the player at once, and that neither die nor kill."""
    cells = walled(256, 256, [], (128, 128))
    places = [(x, y) for x in range(86, 171) for y in range(86, 171) if (x, y) != (128, 128)]
    for x, y in random.Random(1).sample(places, 1000):
        cells[y][x] = ord("g")
    path = write_scene(folder, "horde", cells, size)
    scene = path.read_text()
    path.write_text(f"TILE g enemy texture={scene.split()[1]} sight=64 health=1000000 damage=0\n"
                    + scene)
    return path


def write_resting(folder: Path, size: Size, kind: str, count: int) -> Path:
    """A room with a few items or enemies. The rest are beyond sight and hearing of it."""
    width, room_rows, gap_rows = 256, 12, 40
    cells = walled(width, room_rows + gap_rows + count // (width - 2) + 2, [], (6, 6))
    cells[room_rows][:] = bytes([WALL]) * width
    places = [(x, 1) for x in range(2, 10)]
    places += [(1 + i % (width - 2), room_rows + gap_rows + i // (width - 2))
               for i in range(count - len(places))]
    for x, y in places:
        cells[y][x] = ord("t")
    path = write_scene(folder, f"{kind}_{count}", cells, size)
    scene = path.read_text()
    traits = "health=1000000 damage=0" if kind == "enemy" else "score=1"
    path.write_text(f"TILE t {kind} texture={scene.split()[1]} {traits}\n" + scene)
    return path


def layer(heading: str, cells: Cells, height: Callable[[int, int], int]) -> str:
    rows = ("".join(DIGITS[height(x, y)] for x in range(len(row))) for y, row in enumerate(cells))
    return "\n".join(["", heading, *rows, ""])


def write_halls(folder: Path, size: Size, textured: bool) -> Halls:
    """One hall with pillars, in four forms."""
    side, middle = 25, 12
    places = range(4, side, 8)
    cells = walled(side, side, [(x, y) for x in places for y in places if not x == y == middle],
                   (middle, middle - 1))
    flat = write_scene(folder, "flat_hall", cells, size, textured)

    def variant(name: str, text: str) -> Path:
        path = flat.with_name(f"{name}_{flat.name}")
        path.write_text(text)
        return path

    def ring(x: int, y: int) -> int:
        return max(abs(x - middle), abs(y - middle))

    # From a pit, four stairs lead up to a gallery, which has a lower ceiling.
    terraces = (layer("FLOORS 0.25", cells, lambda x, y: min(max(ring(x, y) - 3, 0), 4))
                + layer("CEILINGS 0.25", cells, lambda x, y: 14 if ring(x, y) < 9 else 10))
    # Neighbours differ by 1 or 2 in x + 2y. Both stay clear of the eye, so nothing hides the rest.
    rough = (layer("FLOORS 0.01", cells, lambda x, y: (x + 2 * y) * 11 % 36)
             + layer("CEILINGS 0.05", cells, lambda x, y: 23 + (x + 2 * y) * 5 % 13))
    mirrored = [bytearray(ord("M") if ring(x, y) == middle else cell for x, cell in enumerate(row))
                for y, row in enumerate(cells)]
    mirrors = write_scene(folder, "mirrors", mirrored, size, textured).read_text()
    return Halls(flat, variant("terraces", flat.read_text() + terraces),
                 variant("mirrors", "TILE M wall mirror\n" + mirrors),
                 variant("rough", flat.read_text() + rough))


def write_six(folder: Path, sizes: list[Size], textured: bool = False) -> list[Path]:
    """A room, a maze and a hall, each with two sizes of texture."""
    maps = {"room": room(), "maze": maze(), "hall": hall()}
    return [write_scene(folder, name, cells, size, textured)
            for name, cells in maps.items() for size in sizes]


def write_all(folder: Path, small: int, large: int, empty_side: int, items: int,
              sleepers: int) -> Scenes:
    """`small` and `large` are the sides of textures. A tenth of the things at rest is tried too."""
    squares = [(side, side) for side in (small, large)]
    oblongs = [(side * 9 // 10 | 1, side * 11 // 10 | 1) for side in (small, large)]
    middle = (empty_side // 2, empty_side // 2)
    empty = write_scene(folder, "empty", walled(empty_side, empty_side, [], middle), squares[0])
    plain = write_six(folder, squares)
    resting = {f"{count:,} {name}": write_resting(folder, squares[0], kind, count)
               for kind, name, most in (("item", "items", items), ("enemy", "sleepers", sleepers))
               for count in (most // 10, most)}
    return Scenes(plain, write_six(folder, squares, textured=True), write_six(folder, oblongs),
                  empty, plain[1], write_horde(folder, squares[0]),
                  write_halls(folder, squares[0], textured=True),
                  write_halls(folder, squares[0], textured=False), resting)
