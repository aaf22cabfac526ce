"""What versus.py and today.py share: the size of the cases, and running the timing programs."""

import argparse
import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean, quantiles
from typing import Any, Optional, Union

from scenes import Size

ROOT = Path(__file__).resolve().parents[1]
FOV = "83.3"
RELEASE, NOW = 0, 1  # the order of a pair of times


@dataclass(frozen=True)
class Scale:
    frame: Size
    textures: Size  # the side of the small ones, and of the large
    empty_side: int
    resting: tuple[int, int]  # items, and sleeping enemies
    rounds: int
    slow_rounds: int  # for frames that take a millisecond or more
    levels: int  # of the first episode
    walk_ticks: int  # from one frame of a demo to the next
    view_ticks: int  # the same, in search of its busiest view


FULL = Scale((1920, 1080), (64, 1024), 4000, (400_000, 65_000), rounds=10, slow_rounds=3, levels=8,
             walk_ticks=40, view_ticks=60)
QUICK = Scale((96, 54), (8, 32), 40, (400, 100), rounds=1, slow_rounds=1, levels=1,
              walk_ticks=3000, view_ticks=6000)


def run_for_json(*command: object) -> Any:
    return json.loads(subprocess.check_output([str(word) for word in command]))


@dataclass(frozen=True)
class Walk:
    frames_ms: list[list[float]]  # the release's, and today's
    memset_ms: float

    def summary(self) -> dict[str, list[float]]:
        return {"mean frame": [mean(side) for side in self.frames_ms],
                "99th percentile": [quantiles(side, n=100, method="inclusive")[-1]
                                    for side in self.frames_ms],
                "worst frame": [max(side) for side in self.frames_ms]}


@dataclass(frozen=True)
class Bench:
    build: Path
    scale: Scale
    folder: Path  # for what a case writes
    engine: Optional[Path]  # the playground's

    @property
    def program(self) -> Path:
        return self.build / "cub3D"

    @property
    def library(self) -> Path:
        return self.build / "packaging/libcub3d.so"

    def run(self, name: str, *words: object) -> Any:
        return run_for_json(self.build / f"bench/cub3d-{name}", *words)

    def walk(self, mode: str, ticks: int, passes: int, *demo_and_release: Path) -> Walk:
        """Each pass is a new process, and each frame keeps its best time over the passes."""
        reports = [self.run("walk", *self.scale.frame, FOV, mode, ticks, *demo_and_release)
                   for _ in range(passes)]
        frames = list(zip(*(report["frames_ms"] for report in reports)))
        return Walk([[min(pair[side] for pair in frame) for frame in frames]
                     for side in (RELEASE, NOW)], min(report["memset_ms"] for report in reports))


def figure(value: float) -> str:
    """Three significant digits, or more in a large number, and never an exponent."""
    return f"{value:.{max(0, 2 - math.floor(math.log10(value)))}f}" if value > 0 else "0"


def print_row(case: str, *cells: Union[float, str]) -> None:
    words = (cell if isinstance(cell, str) else figure(cell) for cell in cells)
    print(f"{case:<50}{''.join(f'{word:>10}' for word in words)}".rstrip(), flush=True)


def main(description: str, print_tables: Callable[[Bench], None]) -> None:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("build", type=Path, help="a build folder, such as build/release")
    parser.add_argument("--quick", action="store_true", help="tiny cases, whose times mean nothing")
    parser.add_argument("--engine", type=Path, help="engine.wasm, to compare in a browser too")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="cub3D-bench-") as folder:
        try:
            print_tables(Bench(options.build.resolve(), QUICK if options.quick else FULL,
                               Path(folder), options.engine and options.engine.resolve()))
        except (OSError, subprocess.CalledProcessError) as failure:
            sys.exit(f"The benchmark stopped: {failure}")
