import { Command } from "commander";
import { isRefusal, SetupError } from "@/lib/server/errors";
import manifest from "@/package.json";
import { backupCommand, restoreCommand } from "./commands/backup";
import { contentCommand } from "./commands/content";
import { resetPasswordCommand } from "./commands/reset-password";
import { rosterCommand } from "./commands/roster";
import { simulateCommand } from "./commands/simulate";
import { startCommand } from "./commands/start";

const program = new Command("wordgrove")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(startCommand())
  .addCommand(contentCommand())
  .addCommand(rosterCommand())
  .addCommand(simulateCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand())
  .addCommand(resetPasswordCommand());

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof SetupError || isRefusal(error) ? error.message : error);
  process.exit(1);
}
