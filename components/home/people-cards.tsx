// The side cards that are about other children too.
import { Medal, PartyPopper, TrendingUp, Users } from "lucide-react";
import type { ReactNode } from "react";
import { JoinPeersButton } from "@/components/peers/join-peers-button";
import { ButtonLink } from "@/components/ui/button";
import { countOf } from "@/lib/domain/classes/names";
import { ordinal } from "@/lib/domain/course/grades";
import { SUBJECT_NAMES, SUBJECTS } from "@/lib/domain/course/subjects";
import type { HonorStudent, Performer, Winner } from "@/lib/domain/home/dashboard";
import { wholePercent } from "@/lib/domain/home/words";
import { HONOR_NAMES, type PeerGroup, waitingText } from "@/lib/domain/peers/peer-group";
import { HomeCard } from "./home-card";

interface Props<T> {
  title: string;
  data: T;
}

export function PeerCard({ title, data: group }: Props<PeerGroup>): ReactNode {
  if (group.state === "unavailable") return null;
  return (
    <HomeCard title={title} icon={<Users />}>
      {group.state === "ranked" ? (
        <>
          <h3 className="mb-2 text-sm font-normal text-muted">My Position</h3>
          <dl className="grid grid-cols-2 gap-3 text-center">
            {SUBJECTS.map((subject) => {
              const self = group.rankings[subject].find(({ isSelf }) => isSelf);
              if (!self) return null;
              return (
                <div key={subject} data-subject={subject} className="rounded-xl bg-accent-50 py-3">
                  <dt className="text-sm text-accent-800">{SUBJECT_NAMES[subject]}</dt>
                  <dd className="text-2xl font-semibold text-accent-700">{ordinal(self.rank)}</dd>
                </div>
              );
            })}
          </dl>
        </>
      ) : (
        <p className="text-sm text-muted">
          {group.state === "open"
            ? "Cheer on others in your grade. They will see your first name, last initial, rank and achievements."
            : waitingText(group)}
        </p>
      )}
      {group.state === "open" ? (
        <JoinPeersButton className="mt-3 w-full" />
      ) : (
        <ButtonLink href="/PeerProgress" variant="soft" size="sm" className="mt-3 w-full">
          See my peer group
        </ButtonLink>
      )}
    </HomeCard>
  );
}

function NameList({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return <p className="text-sm text-muted">{empty}</p>;
  return <ol className="name-list">{children}</ol>;
}

export function TopPerformers({ title, data }: Props<Performer[]>): ReactNode {
  return (
    <HomeCard title={title} icon={<TrendingUp />}>
      <NameList empty="Nobody has reached 100% yet. You could be the first!">
        {data.map(({ name, isSelf, points }, index) => (
          <li key={index} aria-current={isSelf || undefined}>
            <span className="w-7 text-muted">{ordinal(index + 1)}</span>
            {name}
            <span>{wholePercent(points)}</span>
          </li>
        ))}
      </NameList>
    </HomeCard>
  );
}

export function Winners({ title, data }: Props<Winner[]>): ReactNode {
  return (
    <HomeCard title={title} icon={<Medal />}>
      <NameList empty="There were no winners last week. Finish this week to be one!">
        {data.map(({ name, isSelf, points, tokens }) => (
          <li key={tokens} aria-current={isSelf || undefined}>
            <span role="img" aria-label={countOf(tokens, "token")} className="token">
              {tokens}
            </span>
            {name}
            <span>{wholePercent(points)}</span>
          </li>
        ))}
      </NameList>
    </HomeCard>
  );
}

export function NewHonors({ title, data }: Props<HonorStudent[]>): ReactNode {
  return (
    <HomeCard title={title} icon={<PartyPopper />}>
      <NameList empty="New honor students will appear here. Keep going!">
        {data.map(({ name, honor, subject }, index) => (
          <li key={index}>
            {name}
            <span className="text-xs whitespace-pre-line">
              {`${HONOR_NAMES[honor]}\n${SUBJECT_NAMES[subject]}`}
            </span>
          </li>
        ))}
      </NameList>
    </HomeCard>
  );
}
