"""Times the language server, from sending an edit to having its findings. `make bench` runs it."""

import argparse
import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import IO, Any

SIDE = 200
LEGEND = "stock:campaign/campaign.legend"
Message = dict[str, Any]

# The cell, what is typed there, what it had, and the findings that must follow.
CASES: list[tuple[str, tuple[int, int], str, str, list[str]]] = [
    ("A wall that leaves it valid", (2, SIDE - 3), "1", "0", []),
    ("A hole far from the player", (SIDE - 2, SIDE - 1), "0", "1", ["map-open"]),
    ("An unknown character", (2, SIDE - 3), "\u00e9", "0", ["map-character"])]


class Server:
    def __init__(self, to_server: IO[bytes], from_server: IO[bytes]) -> None:
        self.to_server = to_server
        self.from_server = from_server

    def send(self, method: str, params: Message, **more: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.to_server.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.to_server.flush()

    def receive(self) -> Message:
        header = self.from_server.readline()
        if not header:
            raise OSError("the server ended")
        self.from_server.readline()
        message: Message = json.loads(self.from_server.read(int(header.split(b":")[1])))
        return message

    def findings_after(self, method: str, params: Message) -> tuple[float, list[str]]:
        """The milliseconds that they took to arrive, and their codes."""
        start = time.perf_counter()
        self.send(method, params)
        found = self.receive()["params"]["diagnostics"]
        return (time.perf_counter() - start) * 1000, [each["code"] for each in found]


def rooms(things: str) -> list[str]:
    """Rooms of 9 by 9 cells with a door in each inner wall, and one of `things` in each."""
    def cell(x: int, y: int) -> str:
        if x in (0, SIDE - 1) or y in (0, SIDE - 1):
            return "1"
        if x % 10 == 0 or y % 10 == 0:
            return "D" if 5 in (x % 10, y % 10) else "1"
        if (x, y) == (1, 1):
            return "S"
        if (x, y) == (SIDE - 3, SIDE - 3):
            return "X"
        return things[(x // 10 + y // 10 * 7) % len(things)] if x % 10 == y % 10 == 3 else "0"
    return ["".join(cell(x, y) for x in range(SIDE)) for y in range(SIDE)]


def stock_things(program: Path) -> str:
    """The legend's sprites, items and enemies."""
    listing = subprocess.run([program, "stock", LEGEND], capture_output=True, text=True, check=True)
    rows = (line.split() for line in listing.stdout.splitlines())
    return "".join(row[0] for row in rows if row[1:2] in (["sprite"], ["item"], ["enemy"]))


def time_edits(server: Server, uri: str, at: tuple[int, int], new: str, old: str,
               expected: list[str], rounds: int) -> list[float]:
    """Types `new` over `old`, and undoes it. Only the typing is timed."""
    times = []
    where = {"start": {"line": at[0], "character": at[1]},
             "end": {"line": at[0], "character": at[1] + 1}}
    for version in range(2 * rounds):
        is_undo = version % 2 == 1
        ms, codes = server.findings_after("textDocument/didChange", {
            "textDocument": {"uri": uri, "version": version + 2},
            "contentChanges": [{"range": where, "text": old if is_undo else new}]})
        if codes != ([] if is_undo else expected):
            raise OSError(f"the findings were {codes}")
        times += [] if is_undo else [ms]
    return times


def print_table(server: Server, folder: Path, things: str, rounds: int) -> None:
    walls = [f"{side} stock:citadel/wall_sandstone.png" for side in ("NO", "SO", "WE", "EA")]
    header = [f"USE {LEGEND}", *walls, "F 60,60,60", "C 20,20,30", "TILE X exit", ""]
    uri = (folder / "rooms.cub").as_uri()
    server.send("initialize", {"capabilities": {}, "rootUri": folder.as_uri()}, id=1)
    server.receive()
    opening, _ = server.findings_after("textDocument/didOpen", {"textDocument": {
        "uri": uri, "languageId": "cub", "version": 1, "text": "\n".join(header + rooms(things))}})
    print(f"Findings after an edit to a {SIDE} x {SIDE} map that uses {LEGEND}\n")
    print(f"{'Edit':<32} {'Median ms':>9} {'95% ms':>7}")
    for name, (x, y), new, old, expected in CASES:
        times = time_edits(server, uri, (len(header) + y, x), new, old, expected, rounds)
        slow = quantiles(times, n=20, method="inclusive")[-1]
        print(f"{name:<32} {median(times):>9.2f} {slow:>7.2f}", flush=True)
    print(f"{'Opening, with the textures':<32} {opening:>9.2f}")
    server.send("shutdown", {}, id=2)
    server.receive()
    server.send("exit", {})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a build folder, such as build/release")
    parser.add_argument("--quick", action="store_true", help="too few edits to judge by")
    options = parser.parse_args()
    program = options.build.resolve() / "cub3D"
    rounds = 2 if options.quick else 100
    try:
        with tempfile.TemporaryDirectory(prefix="cub3D-bench-") as folder, subprocess.Popen(
                [program, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            assert process.stdin and process.stdout
            print_table(Server(process.stdin, process.stdout), Path(folder), stock_things(program),
                        rounds)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu_ms = (usage.ru_utime + usage.ru_stime) * 1000 / (2 * rounds * len(CASES))
        print(f"{'Processor time for each edit':<32} {cpu_ms:>9.2f}")
    except (OSError, subprocess.CalledProcessError) as failure:
        sys.exit(f"The benchmark stopped: {failure}")


if __name__ == "__main__":
    main()
