"""However a recorded game ends, the demo so far is kept, and replays."""

import json
import os
import resource
import signal
import subprocess

from desktop import SMALL, Desktop, Game, WindowTest, stop, wait_for
from harness import ELEMENTS, PROGRAM, environment, main
from test_io_errors import UNCOUNTED
from test_outputs import like_a_foreground_job


class KeptTest(WindowTest):
    def record(self, name="walk.demo", prepare=like_a_foreground_job, elements=ELEMENTS, **streams):
        """Plays one step backwards."""
        variables = {**self.desktop.variables, **self.route, **UNCOUNTED}
        process = subprocess.Popen(
            [PROGRAM, self.scene(elements=elements), *SMALL, "--warn", "bom", "--record", name],
            cwd=self.folder, env=environment(**variables, ASAN_OPTIONS="handle_segv=0:exitcode=99"),
            preexec_fn=prepare, text=True, **{"stderr": subprocess.PIPE, **streams})
        self.addCleanup(stop, process)
        game = Game(self.desktop, process)
        game.wait_to_show(self.view("2.5,2.5,0"))
        game.tap("s")
        game.wait_to_show(self.view("2.5,2.55,0"))
        return game

    def assert_kept(self):
        ending = json.loads(self.succeed("replay", "walk.demo", "--json").stdout)
        self.assertEqual((ending["x"], ending["y"]), (2.5, 2.55))
        self.assertEqual(list(self.folder.glob(".*")), [])


class Kept(KeptTest):
    def test_a_signal(self):
        for number in signal.SIGHUP, signal.SIGSEGV, signal.SIGRTMIN, signal.SIGKILL:
            with self.subTest(number):
                self.write("walk.demo", "an older demo")
                game = self.record()
                game.process.send_signal(number)
                self.assertEqual(game.ending()[0], -number)
                self.assert_kept()

    def test_ctrl_c_quits(self):
        game = self.record()
        game.process.send_signal(signal.SIGINT)
        self.assertEqual(game.ending(), (0, ""))
        self.assert_kept()

    def test_a_pipe_gets_its_ending_once(self):
        for number in signal.SIGHUP, signal.SIGTERM:
            game = self.record("/dev/stdout", stdout=subprocess.PIPE)
            game.process.send_signal(number)
            header, _, *rest = game.process.stdout.readlines()
            self.write("walk.demo", "".join([header, "scene room.cub\n", *rest]))
            self.assert_kept()

    def test_a_closed_standard_error(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for way in {"stderr": writer}, {"prepare": lambda: os.closerange(0, 3)}:
            (self.folder / "walk.demo").unlink(missing_ok=True)
            game = self.record(elements="\ufeff" + ELEMENTS, **way)  # which prints a warning
            self.desktop.xdotool("key", "Escape")
            self.assertEqual(game.ending()[0], 0)
            self.assert_kept()

    def test_a_disk_that_fills_in_the_middle_of_a_line(self):
        game = self.record()
        room = (self.folder / "walk.demo").stat().st_size + 100
        resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (room, room))
        self.desktop.xdotool("key", *["a", "d"] * 20)
        self.hold("Left")
        self.assertEqual(game.ending(), (1, "Error\ncannot write 'walk.demo': File too large\n"))
        self.succeed("replay", "walk.demo")
        self.assertEqual(self.recorded_words("walk.demo")[0], "back")

    def test_before_the_first_tick(self):
        game = self.begin("--record", "walk.demo")
        wait_for("rest", game.is_idle)
        game.process.kill()
        self.assertIn("0 ticks", self.succeed("replay", "walk.demo").stdout)


class LostDisplay(KeptTest):
    def test_the_x_server_ends(self):
        self.desktop = Desktop(self.addCleanup)
        game = self.record()
        self.desktop.server.terminate()
        self.assertNotEqual(game.ending()[0], 0)
        self.assert_kept()


if __name__ == "__main__":
    main()
