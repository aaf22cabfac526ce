"""Times starting and loading, in turn with the first release and on that release's scenes.

Usage: python3 bench/startup.py PROGRAM

PROGRAM is cub3D in a build folder, whose shared library is timed too.
"""

import ctypes
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
LIBRARY = "libcub3d.so.0"

# A wall and a brazier, from legends that declare about ninety tiles.
TWO_TILES = """\
USE {stock}/campaign/campaign.legend
NO {stock}/citadel/wall_sandstone.png
SO {stock}/citadel/wall_sandstone.png
WE {stock}/citadel/wall_sandstone.png
EA {stock}/citadel/wall_sandstone.png
F {stock}/citadel/floor_flagstones.png
C {stock}/citadel/ceiling_beams.png

333333333
300000003
30E000f03
300000003
333333333
"""


def process_ms(*command: str | Path) -> list[float]:
    started = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return [(time.perf_counter() - started) * 1000]


def memory_mb(field: str) -> float:
    status = Path("/proc/self/status").read_text()
    return int(re.findall(field + r":\s*(\d+) kB", status)[0]) * 1024 / 1e6


def print_load(library: str, scene: str) -> None:
    """Prints the time of one cub_scene_load, and how far it raises this process's peak memory."""
    load = ctypes.CDLL(library).cub_scene_load
    before = memory_mb("VmRSS")
    started = time.perf_counter()
    status = load(scene.encode(), None, None, ctypes.byref(ctypes.c_void_p()))
    ms = (time.perf_counter() - started) * 1000
    if status != 0:
        sys.exit(f"{library} cannot load {scene}")
    print(ms, memory_mb("VmHWM") - before)


def load_ms_and_mb(library: Path, scene: Path) -> list[float]:
    """In a new process, since a second load would reuse pages that the first had to wait for."""
    printed = subprocess.check_output([sys.executable, __file__, "--load", library, scene])
    return [float(word) for word in printed.split()]


def compare(rows: list[tuple[str, float]], rounds: int, ours_and_theirs: tuple[Path, Path],
            measure: Callable[[Path], list[float]]) -> bool:
    """Prints a row, with its name and target, for each figure that `measure` returns."""
    # The two take turns, so that a busy moment costs both the same.
    results = [[measure(each) for each in ours_and_theirs] for _ in range(rounds)]
    met = True
    for figure, (name, target) in enumerate(rows):
        now, before = (statistics.median(pair[i][figure] for pair in results) for i in (0, 1))
        verdict = "met" if before / now >= target else "missed"
        print(f"{name:<46}{now:8.2f}{before:9.2f}{before / now:8.1f}{target:8}  {verdict}")
        met &= verdict == "met"
    return met


def main() -> None:
    if len(sys.argv) == 4 and sys.argv[1] == "--load":
        return print_load(*sys.argv[2:])
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    built = subprocess.run([ROOT / "tools/build-release"], capture_output=True, text=True)
    if built.returncode != 0:
        sys.exit(built.stderr)
    release = Path(built.stdout.strip())
    stock = release / "share/cub3D"
    programs = Path(sys.argv[1]).resolve(), release / "bin/cub3D"
    libraries = programs[0].parent / "packaging" / LIBRARY, release / "lib" / LIBRARY
    print(f"{'':<46}{'Now':>8}{'Release':>9}{'Ratio':>8}{'Target':>8}")
    with tempfile.TemporaryDirectory() as folder:
        small = Path(folder, "two-tiles.cub")
        small.write_text(TWO_TILES.format(stock=stock))
        met = [
            compare([("Process to check a small scene, ms", 5)], 200, programs,
                    lambda program: process_ms(program, "check", stock / "sample/maze.cub")),
            compare([("Process for the campaign's first frame, ms", 4)], 21, programs,
                    lambda program: process_ms(program, "render", stock / "campaign/1-gate.cub",
                                               "--size", "1920x1080", "--threads", "1",
                                               "--format", "ppm", "-o", "/dev/null")),
            compare([("Loading two tiles of the stock legends, ms", 10),
                     ("Loading two tiles of the stock legends, MB", 10)], 21, libraries,
                    lambda library: load_ms_and_mb(library, small)),
        ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
