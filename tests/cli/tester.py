"""Runs `cub3D test` on the specimen, a small raycaster whose traits are chosen for each run."""

import json
import os
import shutil
import unittest

from harness import ProgramTest

SPECIMEN = os.environ.get("CUB3D_SPECIMEN")
WHOLE_RUN = 600  # seconds, on the busiest machine


@unittest.skipUnless(SPECIMEN and shutil.which("Xvfb"), "needs Xlib and Xvfb")
class TesterTest(ProgramTest):
    def run_tester(self, traits, *options, program=SPECIMEN, **variables):
        return self.cub3d("test", program, *options, env={"SPECIMEN": traits, **variables},
                          timeout=WHOLE_RUN)

    def checks(self, traits, *options, **more):
        """Each check's result and detail, by its name."""
        run = self.run_tester(traits, "--format", "json", *options, **more)
        self.assertEqual(run.stderr, "")
        self.report = json.loads(run.stdout)
        checks = {one["name"]: (one["result"], one["detail"]) for one in self.report["checks"]}
        self.assertEqual(run.returncode,
                         1 if self.named(checks, "fail") else 3 if self.report["unjudged"] else 0)
        return checks

    def named(self, checks, *results):
        return {name: detail for name, (result, detail) in checks.items() if result in results}

    def expect(self, traits, name, result, words, *options, **more):
        found, detail = self.checks(traits, "--only", name, *options, **more)[name]
        self.assertEqual(found, result, detail)
        self.assertIn(words, detail)

    def script(self, name, text):
        path = self.write(name, f"#!/bin/sh\n{text}\n")
        path.chmod(0o755)
        return path
