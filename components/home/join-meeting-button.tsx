"use client";

import dynamic from "next/dynamic";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { call } from "@/lib/client/call";
import { useAction } from "@/lib/client/use-action";

const MeetingDialog = dynamic(
  () => import("./meeting-dialog").then((module) => module.MeetingDialog),
  { ssr: false },
);

export function JoinMeetingButton({ id, isOn }: { id: string; isOn: boolean }): ReactNode {
  const { pending, error, run } = useAction();
  const [dialog, setDialog] = useState<{ link: string | null } | null>(null);
  async function join(): Promise<void> {
    const reply = await call("/upcomingappointments:joinClass", { appointmentInfo: { id } });
    // "noopener" would also hide whether the browser blocked the tab.
    const tab = reply.zoom_link && window.open(reply.zoom_link, "_blank");
    if (tab) tab.opener = null;
    else setDialog({ link: reply.zoom_link });
  }
  return (
    <>
      <Button variant={isOn ? "sun" : "soft"} size="sm" loading={pending} onClick={() => run(join)}>
        Join Meeting
      </Button>
      {error && (
        <small role="alert" className="mt-1 whitespace-normal text-danger-700">
          {error}
        </small>
      )}
      {dialog && <MeetingDialog link={dialog.link} onClose={() => setDialog(null)} />}
    </>
  );
}
