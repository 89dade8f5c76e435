import type { ReactNode } from "react";
import { Collapsible } from "@/components/ui/collapsible";
import { Notice } from "@/components/ui/notice";
import { countOf } from "@/lib/domain/classes/names";
import type { MailView } from "@/lib/domain/mail/delivery";
import { dayAndTime } from "@/lib/domain/placement/words";
import { DeliveryBadges } from "./delivery-badge";

const KIND_NAMES: Record<string, string> = {
  sales: "Sales notice",
  progress: "Progress",
  summary: "Summary",
  notice: "End-of-test notice",
};

function deliveryText(
  { status, reason, attempts, sentAt, inDigest }: MailView,
  timeZone: string,
): string {
  if (sentAt)
    return `Sent ${dayAndTime(sentAt, timeZone)}${inDigest ? ", as a line of the daily digest" : ""}.`;
  if (status === "queued") {
    return attempts === 0
      ? "It is about to go out."
      : `Tried ${countOf(attempts, "time")}, and will be tried again. ${reason}`;
  }
  return status === "held" ? (reason ?? "") : `This mail was not sent. ${reason}`;
}

export function MailCard({
  mail,
  timeZone,
  open,
}: {
  mail: MailView;
  timeZone: string;
  open: boolean;
}): ReactNode {
  const to = [mail.recipientName ?? (mail.address ? "Guardian" : "Nobody"), mail.address]
    .filter(Boolean)
    .join(", ");
  const title = (
    <span className="flex flex-wrap items-center gap-x-3 text-base">
      {KIND_NAMES[mail.kind] ?? mail.kind}
      <span className="flex-1 basis-48 text-sm font-normal wrap-anywhere text-muted">{`To: ${to}`}</span>
      <DeliveryBadges mails={[mail]} />
    </span>
  );
  const troubled = mail.status === "failed" || mail.status === "unsent";
  return (
    <Collapsible title={title} defaultOpen={open}>
      <Notice tone={troubled ? "warning" : mail.sentAt ? "success" : "info"}>
        {deliveryText(mail, timeZone)}
      </Notice>
      <iframe
        title={`The mail: ${mail.subject}`}
        srcDoc={mail.html}
        sandbox=""
        className="mt-4 h-160 w-full rounded-xl border"
      />
      <details className="mt-2">
        <summary className="w-fit py-2.5 text-sm font-medium text-muted">
          Plain-text version
        </summary>
        <p className="text-sm wrap-anywhere whitespace-pre-wrap">{`Subject: ${mail.subject}\n\n${mail.text}`}</p>
      </details>
    </Collapsible>
  );
}
