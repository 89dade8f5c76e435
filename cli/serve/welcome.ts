import type { DemoAccount } from "@/lib/server/demo/accounts-file";
import type { WaysIn } from "@/lib/server/prepare-installation";
import { textTable } from "../text-table";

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
  return textTable([
    ["Username", "Password", "Role"],
    ...accounts.map(({ username, password, role, note }) => [username, password, role, note]),
  ]);
}
