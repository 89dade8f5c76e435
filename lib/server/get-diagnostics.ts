import { writtenProblems } from "@/lib/domain/course/course";
import { dayAndTime } from "@/lib/domain/placement/words";
import { sumOf } from "@/lib/domain/sum-of";
import manifest from "@/package.json";
import { requireAccess } from "./access/require-access";
import type { Context } from "./context";
import { currentCourse } from "./course/current-course";
import { settings } from "./settings";

export interface DiagnosticGroup {
  title: string;
  facts: [name: string, value: string | number][];
}

interface DatabaseFacts {
  version: string;
  size: string;
  migration: string;
  waiting: number;
  failed: number;
  lastSweep: Date | null;
}

/** How this installation is doing. It shows which settings are in use, never their secrets. */
export async function getDiagnostics({ db, actor, now }: Context): Promise<DiagnosticGroup[]> {
  requireAccess(actor, { roles: ["admin"], toggle: "secret" });
  const { timeZone } = actor.organization;
  const config = settings();
  const grades = [...currentCourse().grades.values()];
  const total = (count: (grade: (typeof grades)[number]) => number): number => sumOf(grades, count);
  const [facts] = await db.$queryRaw<[DatabaseFacts]>`
    SELECT current_setting('server_version') AS version,
           pg_size_pretty(pg_database_size(current_database())) AS size,
           (SELECT max(migration_name) FROM _prisma_migrations) AS migration,
           count(*) FILTER (WHERE state < 'completed')::int AS waiting,
           count(*) FILTER (WHERE state = 'failed')::int AS failed,
           max(completed_on AT TIME ZONE 'UTC') FILTER (WHERE name = 'sweep') AS "lastSweep"
    FROM pgboss.job`;
  const mailService = config.resendApiKey ? "Resend" : config.smtpUrl && "SMTP";
  return [
    {
      title: "This server",
      facts: [
        ["Wordgrove", manifest.version],
        ["Node.js", process.versions.node],
        ["Clock", dayAndTime(now, timeZone)],
        ["Running for", `${Math.round(process.uptime() / 60)} min`],
        ["Memory", `${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`],
      ],
    },
    {
      title: "Settings",
      facts: [
        ["Environment", config.appEnv],
        ["Region", config.region],
        ["Public address", config.publicUrl ?? "Not set"],
        ["Highest grade", config.maxGrade],
        ["Mail service", mailService ?? "None: mail is not sent"],
      ],
    },
    {
      title: "Database",
      facts: [
        ["Kind", `${config.databaseUrl ? "PostgreSQL" : "Embedded PostgreSQL"} ${facts.version}`],
        ["Size", facts.size],
        ["Latest migration", facts.migration],
        ["Accounts", await db.user.count()],
        ["Open sign-ins", await db.signIn.count({ where: { expiresAt: { gt: now } } })],
      ],
    },
    {
      title: "Background jobs",
      facts: [
        ["Waiting", facts.waiting],
        ["Failed lately", facts.failed],
        ["Last sweep", facts.lastSweep ? dayAndTime(facts.lastSweep, timeZone) : "Not yet"],
      ],
    },
    {
      title: "Course",
      facts: [
        ["Grades", grades.length],
        ["Language Arts skills", total((grade) => grade.skills.la.length)],
        ["Written problems", total((grade) => writtenProblems(grade).length)],
        ["Primary words", total((grade) => grade.skills.voc.length)],
        ["School's own files", config.contentDir ?? "None"],
      ],
    },
  ];
}
