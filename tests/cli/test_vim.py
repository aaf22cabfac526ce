"""The manual's lines for Vim, with no plug-in and with ALE."""

import shutil
import unittest
from pathlib import Path

from editor import EditorTest, manual_blocks
from harness import DEADLINE, ELEMENTS, main


@unittest.skipUnless(shutil.which("vim"), "there is no vim")
class Vim(EditorTest):
    def run_script(self, vimrc, name, script):
        """Returns the list of places that the script leaves in `found`."""
        self.write("vimrc", f"filetype plugin on\n{vimrc}")
        self.write("script.vim", script + """
            let places = map(found, {_, f -> [bufname(f.bufnr), f.lnum, f.col, f.text]})
            call writefile([json_encode(places)], 'result.json')
            qall!""")
        return self.run_editor("vim", "-N", "-n", "-i", "NONE", "--not-a-term", "-u", "vimrc",
                               "-S", "script.vim", name)

    def test_make_lists_the_findings(self):
        name = self.scene("it's $(a) map.cub", elements=ELEMENTS.replace("F 10", "F 256"))
        [place] = self.run_script(manual_blocks("Vim")[0], name,
                                  "silent make\nlet found = getqflist()")
        self.assertEqual(place[:3], [name, 5, 3])
        self.assertIn("color-range", place[3])

    @unittest.skipUnless(Path("/usr/share/vim-ale").is_dir(), "there is no vim-ale")
    def test_ale_checks_unsaved_text_under_the_rule_set(self):
        vimrc = "".join(manual_blocks("Vim")).replace("'default'", "'subject'")
        [place] = self.run_script(vimrc, self.scene(), f"""
            call setline(9, '1D001')
            ALELint
            for attempt in range({DEADLINE * 100})
                let found = getloclist(0)
                if !empty(found) | break | endif
                sleep 10m
            endfor""")
        self.assertEqual(place[:3], ["room.cub", 9, 2])


if __name__ == "__main__":
    main()
