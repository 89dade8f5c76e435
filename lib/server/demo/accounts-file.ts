import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";

export interface DemoAccount {
  username: string;
  password: string;
  role: string;
  note: string;
}

export function demoAccountsFile(dataDir: string): string {
  return path.join(dataDir, "demo-accounts.json");
}

export function writeDemoAccounts(dataDir: string, accounts: DemoAccount[]): void {
  const file = demoAccountsFile(dataDir);
  // The mode applies only to a new file.
  rmSync(file, { force: true });
  writeFileSync(file, `${JSON.stringify(accounts, null, 2)}\n`, { mode: 0o600 });
}

export function readDemoAccounts(dataDir: string): DemoAccount[] {
  const file = demoAccountsFile(dataDir);
  return existsSync(file) ? (JSON.parse(readFileSync(file, "utf8")) as DemoAccount[]) : [];
}
