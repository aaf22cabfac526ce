"""cub3D render: its options, its formats, and the care that it takes with files."""

import os
import stat
import unittest

from harness import CEILING, ELEMENTS, FLOOR, WALLS, ProgramTest, main
from pictures import read_bmp, read_pfm, read_png, read_ppm

SQUARE = ("--size", "64x64", "--fov", "90", "--filter", "nearest")


class RenderTest(ProgramTest):
    def setUp(self):
        super().setUp()
        self.call = ("render", self.scene(), *SQUARE)

    def render(self, *options, name="out.ppm", read=read_ppm):
        self.succeed(*self.call, "-o", name, *options)
        return read((self.folder / name).read_bytes())


class Pictures(RenderTest):
    def test_wall_covers_rows_21_to_42(self):
        picture = self.render()
        self.assertEqual([picture.at(32, y) for y in range(64)],
                         [CEILING] * 21 + [WALLS["NO"]] * 22 + [FLOOR] * 21)

    def test_a_pose_stands_on_its_floor_and_under_its_ceiling(self):
        for layers, depth in (("FLOORS 1\n.\n.3\n", 0.5),
                              ("FLOORS 1\n.\n.3\nCEILINGS 0.1\n.\n.y\n", 0.2)):
            self.scene("high.cub", rows=f"1111\n10N1\n1111\n{layers}")
            self.succeed("render", "high.cub", "--size", "16x64", "--fov", "90", "-o", "out.ppm",
                         "--pose", "1.5,1.95,0", "--depth", "out.pfm")
            depths = read_pfm((self.folder / "out.pfm").read_bytes())
            # The bottom row looks down by 31.5 pixels, at a focal length of 8.
            self.assertAlmostEqual(depths[63][8], depth * 8 / 31.5, places=3)

    def test_a_mirror_shows_the_player_at_the_pose(self):
        self.scene("here.cub", rows="TILE M wall mirror\n1MMM1\n10001\n10N01\n11111\n")
        self.scene("aside.cub", rows="TILE M wall mirror\n1MMM1\n10001\n1N001\n11111\n")
        self.succeed("render", "here.cub", "--size", "96x64", "-o", "here.ppm")
        self.succeed("render", "aside.cub", "--size", "96x64", "-o", "aside.ppm",
                     "--pose", "2.5,2.5,0")
        self.assertEqual((self.folder / "here.ppm").read_bytes(),
                         (self.folder / "aside.ppm").read_bytes())

    def test_formats_agree(self):
        options = ("--size", "37x21", "--pose", "1.5,3.2,33")
        picture = self.render(*options)
        self.assertEqual(self.render(*options, name="out.PNG", read=read_png), picture)
        self.assertEqual(self.render(*options, name="out.bmp", read=read_bmp), picture)
        self.assertEqual(self.render(*options, "--format", "bmp", name="x", read=read_bmp), picture)

    def test_an_unknown_extension_is_refused(self):
        self.assertIn(".png", self.refuse(2, *self.call, "-o", "out.jpg"))

    def test_heading_and_faces(self):
        for heading, inward, outward in ((0, "NO", "SO"), (90, "EA", "WE"), (540, "SO", "NO"),
                                         (-90, "WE", "EA")):
            pose = ("--pose", f"2.5,2.5,{heading}")
            self.assertEqual(self.render(*pose).at(32, 32), WALLS[inward])
            self.assertEqual(self.render(*pose, "--faces", "outward").at(32, 32), WALLS[outward])

    def test_a_pose_off_the_floor_is_refused(self):
        for pose in "0.5,0.5,0", "-3,2,0", "1e300,2,0":
            self.assertIn("not on the floor",
                          self.refuse(2, *self.call, "-o", "out.ppm", "--pose", pose))

    def test_depth(self):
        picture = self.render("--pose", "2.5,2.25,0", "--depth", "out.pfm")
        depths = read_pfm((self.folder / "out.pfm").read_bytes())
        self.assertEqual([len(row) for row in depths], [64] * 64)
        for depth in depths[32]:
            self.assertAlmostEqual(depth, 1.25, places=4)
        self.assertEqual(picture, self.render("--pose", "2.5,2.25,0"))

    def test_threads_and_simd_change_nothing(self):
        self.assertEqual(self.render("--threads", "1", "--simd", "scalar"),
                         self.render("--threads", "5", "--simd", "auto"))


class Files(RenderTest):
    def contents(self):
        return {path.name: path.read_bytes() for path in self.folder.iterdir()}

    def mode(self):
        return stat.S_IMODE((self.folder / "out.ppm").stat().st_mode)

    def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode(self):
        self.succeed(*self.call, "-o", "out.ppm", umask=0o027)
        self.assertEqual(self.mode(), 0o640)
        (self.folder / "out.ppm").chmod(0o604)
        self.render()
        self.assertEqual(self.mode(), 0o604)

    def test_a_link_is_followed_whether_or_not_its_file_exists(self):
        link = self.folder / "links/out.ppm"
        link.parent.mkdir()
        link.symlink_to("../real")
        for size in 3, 4:
            self.render("--size", f"{size}x1", name=link)
            self.assertTrue(link.is_symlink())
            self.assertEqual(read_ppm((self.folder / "real").read_bytes()).width, size)

    def test_standard_output_is_written_directly(self):
        call = (*self.call, "-o", "/dev/stdout", "--format", "ppm")
        piped = self.succeed(*call, binary=True).stdout
        self.assertEqual(read_ppm(piped), self.render())
        with self.write("log", "before\n").open("ab") as log:
            self.succeed(*call, stdout=log)
        self.assertEqual((self.folder / "log").read_bytes(), b"before\n" + piped)

    def test_a_failed_write_loses_nothing_and_leaves_nothing(self):
        self.write("out.ppm", "precious")
        before = self.contents()
        self.refuse(1, *self.call, "-o", "out.ppm", "--depth", "nosuch/out.pfm")
        self.assertEqual(self.contents(), before)

    def test_the_cause_is_named(self):
        (self.folder / "folder").mkdir()
        (self.folder / "loop").symlink_to("loop")
        for name, cause in (("nosuch/out", "No such file"), ("folder", "Is a directory"),
                            ("loop", "symbolic links"), ("", "No such file")):
            self.assertIn(cause, self.refuse(1, *self.call, "-o", name, "--format", "png"))

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_not_replaced(self):
        self.write("out.ppm", "precious").chmod(0o444)
        self.assertIn("Permission denied", self.refuse(1, *self.call, "-o", "out.ppm"))

    def test_no_warning_comes_before_error(self):
        self.scene(elements="\ufeff" + ELEMENTS)
        self.refuse(1, *self.call, "--warn", "bom", "-o", "nosuch/out.ppm")
        self.assertIn("warning[bom]", self.succeed(*self.call, "--warn=bom", "-oout.ppm").stderr)


if __name__ == "__main__":
    main()
