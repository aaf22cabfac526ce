// Music, and what the checker says of sounds.
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { openFiles, setText } from "./browser.ts";
import { HEADER, ROOM, pageTest, shows } from "./harness.ts";

/** Silence in 8-bit mono at 8 kHz. */
function wav(seconds: number): Buffer {
  const file = Buffer.alloc(44 + 8000 * seconds, 128);
  file.write("RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0@\x1f\0\0@\x1f\0\0\x01\0\x08\0data", "latin1");
  file.writeUInt32LE(file.length - 8, 4);
  file.writeUInt32LE(file.length - 44, 40);
  return file;
}

/** Notes on the body what is decoded whole, and whether a media element plays. */
function spy(page: Page): Promise<void> {
  return page.evaluate(() => {
    const { dataset } = document.body;
    const { decodeAudioData } = AudioContext.prototype;
    AudioContext.prototype.decodeAudioData = function (bytes) {
      dataset.decoded = `${dataset.decoded ?? ""}${bytes.byteLength} `;
      return decodeAudioData.call(this, bytes);
    };
    const { play } = HTMLMediaElement.prototype;
    HTMLMediaElement.prototype.play = function () {
      dataset.resumedAt = String(this.currentTime);
      this.ontimeupdate = this.onpause = () => {
        dataset.stream = this.paused ? "paused" : this.currentTime > 0 ? "playing" : "";
      };
      return play.call(this);
    };
  });
}

pageTest("long music is streamed, pauses, and plays on after an edit", async (page) => {
  await spy(page);
  const scene = `${HEADER}MUSIC long.wav\nSOUND start short.wav\n${ROOM}`;
  await setText(page, scene);
  await openFiles(page, { "long.wav": wav(600), "short.wav": wav(1) });
  await shows(page, "#summary", "The scene is valid");
  await page.click("#play");
  await page.waitForSelector("body[data-stream=playing]");
  await page.keyboard.press("Escape");
  await page.waitForSelector("body[data-stream=paused]");
  assert.equal(await page.getAttribute("body", "data-decoded"), "8044 ");

  await setText(page, `TITLE Edited\n${scene}`);
  await page.click("#play");
  await page.waitForSelector("body[data-stream=playing]");
  assert(Number(await page.getAttribute("body", "data-resumed-at")) > 0);
  await page.keyboard.press("Escape");
});

pageTest("a sound that is cut short is a finding", async (page) => {
  await setText(page, `${HEADER}MUSIC cut.wav\n${ROOM}`);
  await openFiles(page, { "cut.wav": wav(1).subarray(0, 144) });
  await shows(page, "#findings", "100 of its 8000 bytes");
});
