// One process, so that one browser serves every test.
import "./files.test.ts";
import "./parity.test.ts";
import "./play.test.ts";
import "./compatibility.test.ts";
import "./text.test.ts";
import "./map.test.ts";
import "./sound.test.ts";
