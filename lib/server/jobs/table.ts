import { dailyBackupJob } from "../backup/automatic-backups";
import { mailJob } from "../mail/deliver-mail";
import type { Job } from "./define-job";
import { sweepJob } from "./sweep";

/** Every job that the server runs. */
export const jobs: Job[] = [sweepJob, mailJob, dailyBackupJob];
