// Flite's files: a plain 44-byte header, then 16-bit mono samples.
export const SAMPLE_RATE = 16_000;
const HEADER_BYTES = 44;
const FADE_SAMPLES = SAMPLE_RATE / 100;
const QUIET_SHARE = 0.04;
const TARGET_PEAK = 20_000;
// Any more would turn a soft /f/ into a hiss that sounds like /s/.
const MOST_GAIN = 6;

export function samplesOf(wave: Buffer): Int16Array {
  const length = Math.floor((wave.length - HEADER_BYTES) / 2);
  return Int16Array.from({ length }, (_, index) => wave.readInt16LE(HEADER_BYTES + index * 2));
}

/** Cuts the silence from both ends and evens the loudness, so that a lone /k/ is heard. */
export function trimAndLevel(samples: Int16Array): Int16Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 1);
  const isLoud = (sample: number): boolean => Math.abs(sample) > peak * QUIET_SHARE;
  const margin = FADE_SAMPLES * 6;
  const start = Math.max(0, samples.findIndex(isLoud) - margin);
  const kept = samples.subarray(start, samples.findLastIndex(isLoud) + margin);
  const gain = Math.min(MOST_GAIN, TARGET_PEAK / peak);
  return kept.map((sample, index) => {
    const fade = Math.min(1, index / FADE_SAMPLES, (kept.length - index) / FADE_SAMPLES);
    return sample * gain * fade;
  });
}

/** Joins clips, with a silence before each one: speakers that are waking up lose the first sound. */
export function joinAsWave(clips: Int16Array[], pauseSeconds: number): Buffer {
  const pause = Buffer.alloc(Math.round(pauseSeconds * SAMPLE_RATE) * 2);
  const data = Buffer.concat([
    ...clips.flatMap((clip) => [pause, Buffer.from(clip.buffer, clip.byteOffset, clip.byteLength)]),
    pause,
  ]);
  const header = Buffer.alloc(HEADER_BYTES);
  header.write("RIFF", 0);
  header.writeUInt32LE(HEADER_BYTES - 8 + data.length, 4);
  header.write("WAVEfmt ", 8);
  header.writeUInt32LE(16, 16); // Length of the format block
  header.writeUInt16LE(1, 20); // Uncompressed
  header.writeUInt16LE(1, 22); // Channels
  header.writeUInt32LE(SAMPLE_RATE, 24);
  header.writeUInt32LE(SAMPLE_RATE * 2, 28); // Bytes a second
  header.writeUInt16LE(2, 32); // Bytes a sample
  header.writeUInt16LE(16, 34); // Bits a sample
  header.write("data", 36);
  header.writeUInt32LE(data.length, 40);
  return Buffer.concat([header, data]);
}
