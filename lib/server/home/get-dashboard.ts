import { showWeek } from "@/lib/domain/assignments/show-week";
import type { Dashboard } from "@/lib/domain/home/dashboard";
import { type HomePart, sees } from "@/lib/domain/home/visibility";
import { mayHavePeers } from "@/lib/domain/peers/peer-group";
import type { Context } from "../context";
import { runReads } from "../database/reads";
import { peerGroupRead } from "../peers/peer-group-read";
import { showsAwards } from "../rewards/get-awards";
import { honorsRead } from "../rewards/get-honors";
import { tokensRead } from "../rewards/get-tokens";
import { newHonorsRead, topPerformersRead, winnersRead } from "./organization-reads";
import { appointmentsRead, awardsRead, goalsRead, streakRead } from "./own-reads";
import { loadSituation } from "./situation";

const BANNER_ACHIEVEMENTS = 3;

/** Two round trips: the learner with their week, then every card. Null for someone not placed. */
export async function getDashboard(ctx: Context): Promise<Dashboard | null> {
  const situation = await loadSituation(ctx);
  const { user, learner, week, now } = situation;
  if (!week) return null;

  const shows = (part: HomePart): boolean => sees(user, part);
  const cards = await runReads(ctx.db, {
    honors: honorsRead(user, learner, now),
    tokens: shows("tokenLines") ? tokensRead(user, now) : null,
    peers: mayHavePeers(user) ? peerGroupRead(situation, BANNER_ACHIEVEMENTS) : null,
    topPerformers: shows("topPerformers") ? topPerformersRead(situation) : null,
    winners: shows("winners") ? winnersRead(situation) : null,
    newHonors: shows("newHonors") ? newHonorsRead(situation) : null,
    appointments: shows("appointments") ? appointmentsRead(situation) : null,
    goals: shows("goals") ? goalsRead(situation) : null,
    streak: shows("streak") ? streakRead(situation) : null,
    awards: shows("awards") && showsAwards(week) ? awardsRead(situation, week) : null,
  });
  return { ...cards, week: showWeek(learner, week, { now, attendsCenter: user.isPhysicalLcUser }) };
}
