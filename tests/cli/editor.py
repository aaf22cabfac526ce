"""Runs an editor without a screen, set up by the very lines of docs/editors.md."""

import json
import os
import re
import subprocess

from harness import DEADLINE, PROGRAM, ROOT, ProgramTest, environment


def manual_blocks(heading):
    """The blocks of code in one section of the manual."""
    page = (ROOT / "docs/editors.md").read_text("utf-8")
    section = page.split(f"\n## {heading}\n")[1].split("\n## ")[0]
    return re.findall(r"(?s)```\w+\n(.*?)```", section)


class EditorTest(ProgramTest):
    def run_editor(self, *command):
        """Returns the JSON that the editor wrote to result.json."""
        env = environment(HOME=str(self.folder), LC_ALL="C.UTF-8", VIMINIT=None,
                          PATH=f"{PROGRAM.parent}{os.pathsep}{os.environ['PATH']}")
        done = subprocess.run(command, cwd=self.folder, env=env, stdin=subprocess.DEVNULL,
                              capture_output=True, text=True, errors="replace",
                              timeout=2 * DEADLINE)
        result = self.folder / "result.json"
        self.assertTrue(done.returncode == 0 and result.exists(), done.stdout + done.stderr)
        return json.loads(result.read_text("utf-8"))
