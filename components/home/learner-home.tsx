// A client component for speed: a server component's markup is serialized, parsed and sent twice.
"use client";

import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Actor } from "@/lib/domain/access/actor";
import { loaded } from "@/lib/domain/home/dashboard";
import { type ShownDashboard, unpackDashboard } from "@/lib/domain/home/shown-dashboard";
import { sees } from "@/lib/domain/home/visibility";
import { AchievementBanner } from "./achievement-banner";
import { Appointments } from "./appointments-block";
import { AssignmentTables } from "./assignment-tables";
import { Awards } from "./awards-block";
import { Goals } from "./goals-block";
import { cardFor } from "./home-card";
import { ProgressSummary, StarsCard } from "./own-cards";
import { NewHonors, PeerCard, TopPerformers, Winners } from "./people-cards";
import { StartCard } from "./start-card";
import { StreakStrip, Trophy } from "./streak-block";
import { SubjectTiles } from "./subject-tiles";

interface LearnerHomeProps {
  actor: Actor;
  packed: string;
  now: Date;
}

type AreaProps = Omit<LearnerHomeProps, "packed"> & { dashboard: ShownDashboard };

function MainArea({ actor, dashboard, now }: AreaProps): ReactNode {
  const { week } = dashboard;
  const { timeZone } = actor.organization;
  const news = sees(actor, "peerBanner") && loaded(dashboard.peers)?.achievements;
  return (
    <div className="flex min-w-0 flex-col gap-4 lg:row-span-2">
      {actor.placementOpen && (
        <Notice className="flex-wrap" title="Your placement is not finished">
          <ButtonLink href="/accountSetup" variant="secondary" size="sm" className="mt-2">
            Continue your placement test
          </ButtonLink>
        </Notice>
      )}
      {week.guessing && (
        <Notice tone="warning" title="Take your time">
          Lots of first tries were wrong this week. Slow down and use the hints: a few more right
          answers, and the week can still count toward your rewards.
        </Notice>
      )}
      <SubjectTiles week={week} />
      {cardFor("My Appointments", dashboard.appointments, (appointments, title) => (
        <Appointments {...{ title, appointments, timeZone, now }} />
      ))}
      {cardFor("My Goals and Rewards", dashboard.goals, (goals, title) => (
        <Goals {...{ title, goals }} withChart={actor.toggles.honorsChart} />
      ))}
      {cardFor("Token Streak", dashboard.streak, (streak, title) => (
        <StreakStrip {...{ title, streak }} />
      ))}
      {sees(actor, "trophy") && loaded(dashboard.streak)?.trophy && <Trophy />}
      {news && <AchievementBanner news={news} />}
      {cardFor("New Student Awards", dashboard.awards, (awards, title) => (
        <Awards {...{ title, awards }} />
      ))}
      {sees(actor, "assignmentTables") && <AssignmentTables week={week} />}
    </div>
  );
}

function SideCards({ actor, dashboard }: AreaProps): ReactNode {
  const { week, honors, tokens } = dashboard;
  const targets = sees(actor, "honorTargets") ? honors : null;
  const stars = sees(actor, "stars") ? honors : null;
  return (
    <div className="grid content-start gap-4 sm:max-lg:grid-cols-2">
      {cardFor("Peer Progress", dashboard.peers, (data, title) => (
        <PeerCard {...{ title, data }} />
      ))}
      <ProgressSummary {...{ week, tokens, targets }} />
      {cardFor("Afficient Grade Point", stars, (data, title) => (
        <StarsCard title={title} honors={data} />
      ))}
      {cardFor("This Week's Top Performers", dashboard.topPerformers, (data, title) => (
        <TopPerformers {...{ title, data }} />
      ))}
      {cardFor("Last Week's Winners", dashboard.winners, (data, title) => (
        <Winners {...{ title, data }} />
      ))}
      {cardFor("Congratulations", dashboard.newHonors, (data, title) => (
        <NewHonors {...{ title, data }} />
      ))}
    </div>
  );
}

/** The side panel is in two pieces, so that on a phone the week's work comes straight after Start. */
export function LearnerHome({ actor, packed, now }: LearnerHomeProps): ReactNode {
  const dashboard = unpackDashboard(packed);
  const props = { actor, dashboard, now };
  return (
    <div className="grid grid-cols-1 gap-4 lg:grid-cols-[21.5rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr] lg:gap-x-6">
      <StartCard actor={actor} week={dashboard.week} honors={loaded(dashboard.honors)} now={now} />
      <MainArea {...props} />
      <SideCards {...props} />
    </div>
  );
}
