"""Times `cub3D check` on a small scene, as a whole process, against the first release.

Usage: python3 bench/startup.py PROGRAM
"""

import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ROUNDS = 200
TARGET = 0.2


def check_ms(program: Path, scene: Path) -> float:
    started = time.perf_counter()
    subprocess.run([program, "check", scene], check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - started) * 1000


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    built = subprocess.run([ROOT / "tools/build-release"], capture_output=True, text=True)
    if built.returncode != 0:
        sys.exit(built.stderr)
    release = Path(built.stdout.strip())
    programs = Path(sys.argv[1]).resolve(), release / "bin/cub3D"
    scene = release / "share/cub3D/sample/maze.cub"
    # The two take turns, so that a busy moment costs both the same.
    rounds = [[check_ms(program, scene) for program in programs] for _ in range(ROUNDS)]
    now, before = (statistics.median(times[i] for times in rounds) for i in (0, 1))
    print(f"check {scene.name}: {now:.2f} ms, and {before:.2f} ms in the first release")
    print(f"Ratio {now / before:.3f}, with a target of {TARGET} at most")
    sys.exit(now / before > TARGET)


if __name__ == "__main__":
    main()
