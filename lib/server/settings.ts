import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { parseEnv } from "node:util";
import { z } from "zod";
import { SetupError } from "./errors";
import { packagePath } from "./package-root";

function wholeNumber(min: number, max: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error });
}

function oneOf<const T extends readonly string[]>(values: T): z.ZodType<T[number]> {
  return z.enum(values, { error: `must be one of ${values.join(", ")}` });
}

function address(...schemes: string[]): z.ZodType<string> {
  const error = `must be an address that starts with ${schemes.join(":// or ")}://`;
  return z.url({ protocol: new RegExp(`^(${schemes.join("|")})$`), error });
}

const folder = z.string().transform((name) => path.resolve(/* turbopackIgnore: true */ name));

/** An installed package can be replaced at any time, so its data lives with the user's. */
function defaultDataDir(): string {
  const isCheckout = existsSync(/* turbopackIgnore: true */ packagePath("cli"));
  if (isCheckout) return packagePath("data");
  return path.join(/* turbopackIgnore: true */ homedir(), ".local", "share", "wordgrove");
}

const GOOGLE_ISSUER = "https://accounts.google.com";

const schema = z
  .object({
    PORT: wholeNumber(0, 65535).default(3000),
    HOST: z.string().default("127.0.0.1"),
    PUBLIC_URL: address("http", "https").optional(),
    DATA_DIR: folder.default(defaultDataDir),
    DATABASE_URL: address("postgres", "postgresql").optional(),
    CONTENT_DIR: folder.refine(existsSync, "must be a folder that exists").optional(),
    MAX_GRADE: wholeNumber(0, 12).default(12),
    DEMO_WEEKS: wholeNumber(0, 52).default(12),
    REGION: oneOf(["US", "CN"]).default("US"),
    APP_ENV: oneOf(["production", "qa", "development", "test"]).default("production"),
    LOG_LEVEL: oneOf(["debug", "info", "warn", "error", "silent"]).default("info"),
    MAIL_FROM: z.string().includes("@", { error: "must hold an e-mail address" }).optional(),
    RESEND_API_KEY: z.string().optional(),
    SMTP_URL: address("smtp", "smtps").optional(),
    OIDC_ISSUER: address("http", "https").default(GOOGLE_ISSUER),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_NAME: z.string().optional(),
    TEST_VIDEO_US: address("https").optional(),
    TEST_VIDEO_CN: address("https").optional(),
    PRODUCT_VIDEO_US: address("https").optional(),
    PRODUCT_VIDEO_CN: address("https").optional(),
  })
  .refine((env) => !env.OIDC_CLIENT_ID || (env.OIDC_CLIENT_SECRET && env.PUBLIC_URL), {
    path: ["OIDC_CLIENT_ID"],
    error: "needs OIDC_CLIENT_SECRET and PUBLIC_URL too",
  })
  .transform((env) => ({
    port: env.PORT,
    host: env.HOST,
    publicUrl: env.PUBLIC_URL && new URL(env.PUBLIC_URL).origin,
    dataDir: env.DATA_DIR,
    databaseUrl: env.DATABASE_URL,
    contentDir: env.CONTENT_DIR,
    maxGrade: env.MAX_GRADE,
    demoWeeks: env.DEMO_WEEKS,
    region: env.REGION,
    appEnv: env.APP_ENV,
    logLevel: env.LOG_LEVEL,
    mailFrom: env.MAIL_FROM,
    resendApiKey: env.RESEND_API_KEY,
    smtpUrl: env.SMTP_URL,
    oidc: env.OIDC_CLIENT_ID
      ? {
          issuer: env.OIDC_ISSUER,
          clientId: env.OIDC_CLIENT_ID,
          clientSecret: env.OIDC_CLIENT_SECRET,
          isGoogle: env.OIDC_ISSUER === GOOGLE_ISSUER,
          name:
            env.OIDC_NAME ?? (env.OIDC_ISSUER === GOOGLE_ISSUER ? "Google" : "your school account"),
        }
      : undefined,
    testVideo: env[`TEST_VIDEO_${env.REGION}`],
    productVideo: env[`PRODUCT_VIDEO_${env.REGION}`],
  }));

export type Settings = z.output<typeof schema>;

export const SETTING_NAMES = Object.keys(schema.in.shape);

/** An empty value counts as unset. Errors never repeat a value, which may hold a password. */
export function parseSettings(env: Record<string, string | undefined>): Settings {
  const result = schema.safeParse(Object.fromEntries(Object.entries(env).filter(([, v]) => v)));
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join()} ${issue.message}`);
  throw new SetupError(`Bad setting: ${faults.join("; ")}.`);
}

let current: Settings | undefined;

/** From the environment, then from `.env` in the working folder. */
export function settings(): Settings {
  current ??= parseSettings({ ...readEnvFile(), ...process.env });
  return current;
}

function readEnvFile(): object {
  const file = path.join(/* turbopackIgnore: true */ process.cwd(), ".env");
  if (!existsSync(/* turbopackIgnore: true */ file)) return {};
  return parseEnv(readFileSync(/* turbopackIgnore: true */ file, "utf8"));
}
