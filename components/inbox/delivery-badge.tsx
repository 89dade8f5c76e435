import { Check, Clock, MailX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { MailStatus } from "@/lib/domain/mail/delivery";

/** What most needs attention comes first. */
const LOOKS = {
  failed: { tone: "danger", Icon: TriangleAlert, label: "Failed" },
  unsent: { tone: "warning", Icon: MailX, label: "Not sent" },
  queued: { tone: "neutral", Icon: Clock, label: "Sending" },
  held: { tone: "neutral", Icon: Clock, label: "Waiting for the digest" },
  sent: { tone: "success", Icon: Check, label: "Sent" },
} as const satisfies Record<MailStatus, object>;

/** One badge for each state among the mails. */
export function DeliveryBadges({ mails }: { mails: { status: MailStatus }[] }): ReactNode {
  return (
    <span className="inline-flex flex-wrap gap-1">
      {Object.entries(LOOKS)
        .filter(([status]) => mails.some((mail) => mail.status === status))
        .map(([status, { tone, Icon, label }]) => (
          <Badge key={status} tone={tone}>
            <Icon /> {label}
          </Badge>
        ))}
    </span>
  );
}
