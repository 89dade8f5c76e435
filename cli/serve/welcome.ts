import type { DemoAccount } from "@/lib/server/demo/accounts-file";
import type { WaysIn } from "@/lib/server/prepare-installation";

const LOCAL_HOSTS = ["127.0.0.1", "0.0.0.0", "::", "::1"];

export function localUrl(host: string, port: number): string {
  const name = LOCAL_HOSTS.includes(host) ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** What a start prints once it is serving. The address comes last, where the eye is. */
export function welcome(url: string, { demoAccounts, firstAdminToken }: WaysIn): string {
  const sections = [
    demoAccounts.length > 0 && `Demo sign-ins (everyone is made up):\n\n${table(demoAccounts)}`,
    firstAdminToken &&
      `Make the first admin with this link, which works once:\n\n  ${url}/firstAdmin?token=${firstAdminToken}`,
    `Wordgrove is ready at ${url}`,
  ];
  return `\n${sections.filter(Boolean).join("\n\n")}\n`;
}

function table(accounts: DemoAccount[]): string {
  const rows = [
    { username: "Username", password: "Password", role: "Role", note: "" },
    ...accounts,
  ];
  const cell = (row: DemoAccount, column: keyof DemoAccount): string =>
    row[column].padEnd(Math.max(...rows.map((other) => other[column].length)));
  const columns = ["username", "password", "role", "note"] as const;
  return rows
    .map((row) => `  ${columns.map((column) => cell(row, column)).join("  ")}`.trimEnd())
    .join("\n");
}
