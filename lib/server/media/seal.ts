import { createCipheriv, createDecipheriv, createHmac, hkdfSync } from "node:crypto";

const CIPHER = "aes-256-gcm";
const IV_BYTES = 12;
const TAG_BYTES = 16;
// Padding hides how long a word is.
const BLOCK_BYTES = 64;

export interface Sealer {
  seal(text: string): string;
  /** Null unless this sealer made the token. */
  open(token: string): string | null;
}

/** The same text always gives the same token, so browsers can cache what it names. */
export function sealer(secret: string, purpose: string): Sealer {
  const keys = Buffer.from(hkdfSync("sha256", secret, "", purpose, 64));
  const [cipherKey, ivKey] = [keys.subarray(0, 32), keys.subarray(32)];
  return {
    seal(text) {
      const padded = Buffer.alloc(Math.ceil(Buffer.byteLength(text) / BLOCK_BYTES) * BLOCK_BYTES);
      padded.write(text);
      const iv = createHmac("sha256", ivKey).update(padded).digest().subarray(0, IV_BYTES);
      const cipher = createCipheriv(CIPHER, cipherKey, iv);
      const sealed = [iv, cipher.update(padded), cipher.final(), cipher.getAuthTag()];
      return Buffer.concat(sealed).toString("base64url");
    },
    open(token) {
      const bytes = Buffer.from(token, "base64url");
      try {
        const decipher = createDecipheriv(CIPHER, cipherKey, bytes.subarray(0, IV_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        const body = decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES));
        const padded = Buffer.concat([body, decipher.final()]);
        const end = padded.indexOf(0);
        return padded.toString("utf8", 0, end === -1 ? undefined : end);
      } catch {
        return null;
      }
    },
  };
}
