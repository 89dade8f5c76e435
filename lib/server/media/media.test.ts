import { describe, expect, test } from "vitest";
import { SOUND_SPELLINGS } from "@/lib/domain/problems/sounds";
import { mediaResponse } from "./media-response";
import { notoPicture } from "./noto-pictures";
import { sealer } from "./seal";
import { speechClips } from "./speech-clips";
import { synthesize } from "./synthesize";
import { SAMPLE_RATE, samplesOf } from "./wave";
import { workQueue } from "./work-queue";

describe("sealed links", () => {
  const { seal, open } = sealer("secret", "speech");

  test("open to their text, and are the same each time", () => {
    expect(open(seal("café"))).toBe("café");
    expect(seal("café")).toBe(seal("café"));
  });

  test("hide how long a word is", () => {
    expect(seal("ox")).toHaveLength(seal("hippopotamus").length);
  });

  test("do not open when cut short, or under another secret or purpose", () => {
    expect(open(seal("ox").slice(0, -4))).toBeNull();
    expect(open("")).toBeNull();
    expect(sealer("other", "speech").open(seal("ox"))).toBeNull();
    expect(sealer("secret", "read-aloud").open(seal("ox"))).toBeNull();
  });
});

describe("speech", () => {
  const speak = (text: string) => synthesize(speechClips(text));

  /** The lengths, in seconds, of the stretches that can be heard. */
  function bursts(wave: Buffer): number[] {
    const loud = [...samplesOf(wave).entries()].filter(([, sample]) => Math.abs(sample) > 1000);
    const spans: { from: number; to: number }[] = [];
    for (const [index] of loud) {
      const span = spans.at(-1);
      if (span && index - span.to < SAMPLE_RATE * 0.25) span.to = index;
      else spans.push({ from: index, to: index });
    }
    return spans.map(({ from, to }) => (to - from) / SAMPLE_RATE);
  }

  test("every single sound can be heard, apart from its neighbors", async () => {
    const sounds = Object.keys(SOUND_SPELLINGS);
    const lengths = bursts(await speak(sounds.map((sound) => `[[${sound}]]`).join(" ")));
    expect(lengths).toHaveLength(sounds.length);
    expect(Math.min(...lengths)).toBeGreaterThan(0.06);
  });

  test("sounds in one mark blend into the word that they spell", async () => {
    const [red, reed] = [await speak("[[r eh d]]"), await speak("[[r iy d]]")];
    expect(bursts(red)).toHaveLength(1);
    expect(red.equals(reed)).toBe(false);
  });

  test("says a blank, and keeps the apostrophe that the voice needs", () => {
    expect(speechClips("I don’t ___.")[0]?.args.at(-1)).toBe("I don't blank.");
  });

  test("gives silence for text with nothing to say", async () => {
    expect(bursts(await speak("… [[zz]]"))).toEqual([]);
  });
});

test("the queue shares a job between askers, and refuses when full", async () => {
  const enqueue = workQueue<number>(2);
  let runs = 0;
  const work = async () => ++runs;
  const jobs = [enqueue("a", work), enqueue("a", work), enqueue("b", work)];
  await expect(enqueue("c", work)).rejects.toMatchObject({ status: 429 });
  expect(await Promise.all(jobs)).toEqual([1, 1, 2]);
  expect(await enqueue("c", work)).toBe(3);
});

test("a picture is one SVG that does not hold its name", async () => {
  expect(await notoPicture("giraffe")).toMatch(/^<svg (?!.*giraffe).*<\/svg>$/s);
  expect(await notoPicture("constructor")).toBeNull();
});

test.each([
  [null, 200, "0123456789"],
  ["bytes=0-1", 206, "01"],
  ["bytes=7-", 206, "789"],
  ["bytes=-2", 206, "89"],
  ["bytes=8-99", 206, "89"],
  ["bytes=10-", 416, ""],
])("the range %s gets %i", async (range, status, body) => {
  const media = { bytes: Buffer.from("0123456789"), type: "audio/wav", editable: false };
  const response = mediaResponse(media, range);
  expect([response.status, await response.text()]).toEqual([status, body]);
});
