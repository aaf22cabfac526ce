"""What `check` says of the contents of a texture."""

import json
import re

from harness import ProgramTest, main, plain_xpm

SUBJECT = ("--rules", "subject", "--deny", "warnings")


def xpm_with(definition):
    return plain_xpm((0, 0, 0)).replace("c #000000", definition)


class Textures(ProgramTest):
    def findings(self, north, *options):
        scene = self.scene()
        self.write("no.xpm", north)
        result = self.cub3d("check", "--format", "json", *options, scene)
        return json.loads(result.stdout)["files"][0]["diagnostics"]

    def test_subject_warns_of_what_minilibx_misreads_and_its_advice_mends_it(self):
        for definition in ("c #F00", "c #FFFF00000000", "c #FF0000FF", "c red m white",
                           "c silver", "g gray50", "c MediumForestGreen", "c transparent"):
            with self.subTest(definition):
                self.assertEqual(self.findings(xpm_with(definition)), [])
                [found] = self.findings(xpm_with(definition), *SUBJECT)
                self.assertEqual(found["code"], "texture-minilibx")
                self.assertIn("no.xpm', line 4: MiniLibX", found["message"])
                mended = re.match(r'write "\. (.+?)"', found["help"])[1]
                self.assertEqual(self.findings(xpm_with(mended), *SUBJECT), [])

    def test_a_surplus_colour_line_is_named(self):
        [found] = self.findings(xpm_with('c red",\n"b c blue'))
        self.assertIn("line 5: the header promises 1 colour, but this line defines colour 2",
                      found["message"])
        self.assertEqual(found["help"], 'change the header, on line 3, to "1 1 2 1"')

    def test_another_format_is_named_with_its_article(self):
        for start, name in (("!XPM42", "an XPM42"), ("! XPM2", "an XPM2"), ("GIF8", "a GIF")):
            [found] = self.findings(start)
            self.assertIn(f"it is {name} file", found["message"])


if __name__ == "__main__":
    main()
