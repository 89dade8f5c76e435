"use client";

import { useState, type ReactNode } from "react";
import type { CallReply } from "@/lib/client/call";
import { ImportPreview, type ImportTarget } from "./import-preview";
import { RosterSource } from "./roster-source";

export function RosterImport(target: ImportTarget): ReactNode {
  const [read, setRead] = useState<CallReply<"/roster:readRoster">>();
  return (
    <>
      {/* Hidden and not removed, so that going back finds the pasted names still there. */}
      <div hidden={read !== undefined}>
        <RosterSource onRead={setRead} />
      </div>
      {read && <ImportPreview read={read} target={target} onBack={() => setRead(undefined)} />}
    </>
  );
}
