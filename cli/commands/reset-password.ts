import { Command } from "commander";
import { resetPassword } from "@/lib/server/accounts/reset-password";
import { withDatabase } from "../with-database";

export function resetPasswordCommand(): Command {
  return new Command("reset-password")
    .description("give a user a new random password, and sign them out everywhere")
    .argument("<username>")
    .action(async (username: string) => {
      const password = await withDatabase((ctx) => resetPassword(ctx, username));
      console.log(`New password for ${username}: ${password}`);
    });
}
