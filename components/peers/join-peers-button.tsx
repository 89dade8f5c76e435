"use client";

import type { ReactNode } from "react";
import { RefreshButton } from "@/components/home/refresh-button";
import { call } from "@/lib/client/call";

export function JoinPeersButton({ className }: { className?: string }): ReactNode {
  return (
    <RefreshButton
      variant="soft"
      className={className}
      work={() => call("/peergroup:offListPeerGroup", { off_list: false })}
    >
      Join Peer Group
    </RefreshButton>
  );
}
