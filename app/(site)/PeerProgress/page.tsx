import type { Metadata } from "next";
import type { ReactNode } from "react";
import { pageContext } from "@/app/_server/page-context";
import type { PageProps } from "@/app/_server/search-params";
import { JoinPeersButton } from "@/components/peers/join-peers-button";
import { PeerActions } from "@/components/peers/peer-actions";
import { PeerBoard } from "@/components/peers/peer-board";
import { PeerTable } from "@/components/peers/peer-table";
import { ButtonLink } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { EmptyState } from "@/components/ui/empty-state";
import { PageHeader } from "@/components/ui/page-header";
import { waitingText } from "@/lib/domain/peers/peer-group";
import { readCourseAddress } from "@/lib/domain/practice/read-address";
import { getPeerGroup } from "@/lib/server/peers/get-peer-group";

export const metadata: Metadata = { title: "Peer Progress" };

export default async function PeerProgressPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { subject = "la" } = readCourseAddress(await searchParams);
  const group = await getPeerGroup(await pageContext());
  const { state } = group;
  return (
    <>
      <PageHeader
        title="Peer Progress"
        description="See how your group is doing, and cheer each other on."
        actions={<PeerActions isMember={group.id !== null} />}
      />
      {state === "ranked" ? (
        <PeerBoard subject={subject}>
          <PeerTable group={group} subject={subject} />
        </PeerBoard>
      ) : (
        <Card>
          <EmptyState
            title="Peer group information not available."
            action={
              state === "open" ? <JoinPeersButton /> : <ButtonLink href="/home">Go Home</ButtonLink>
            }
          >
            {state === "open" && "Join your grade's peer group to see its board."}
            {state === "forming" && waitingText(group)}
            {state === "unavailable" && "There is no peer group for you right now."}
          </EmptyState>
        </Card>
      )}
    </>
  );
}
