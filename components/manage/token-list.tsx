import { Coins } from "lucide-react";
import type { ReactNode } from "react";
import { FormButton } from "@/components/forms/call-form";
import { RecordList } from "@/components/forms/record-list";
import { Input } from "@/components/ui/field";
import type { Actor } from "@/lib/domain/access/actor";
import { localDay } from "@/lib/domain/access/local-day";
import { longDay } from "@/lib/domain/home/words";
import { TOKEN_REASON_NAMES, type TokenEntry } from "@/lib/domain/rewards/tokens";

const ENTRIES_SHOWN = 6;

interface TokenListProps {
  learner: Actor;
  balance: number;
  entries: (TokenEntry & { note: string | null })[];
  /** New with each rendering, so that a form sent twice is charged once. */
  requestId: string;
}

export function TokenList({ learner, balance, entries, requestId }: TokenListProps): ReactNode {
  const redeem = balance > 0 && (
    <FormButton
      call="/usertokens:redeemTokens"
      params={{ user_id: learner.id, request_id: requestId }}
      label="Redeem tokens"
      submitLabel="Redeem"
      done="Redeemed."
    >
      <Input type="number" label="How many" name="amount" required min={1} max={balance} />
      <Input label="For what" name="note" maxLength={200} />
    </FormButton>
  );
  return (
    <RecordList
      title={`Tokens: ${balance}`}
      icon={<Coins />}
      actions={redeem}
      empty="Tokens come from finished weeks and grades."
      records={entries
        .slice(0, ENTRIES_SHOWN)
        .map(({ reason, reference, amount, note, createdAt }) => ({
          id: `${reason} ${reference}`,
          title: [TOKEN_REASON_NAMES[reason], note].filter(Boolean).join(": "),
          detail: longDay(localDay(createdAt, learner.organization.timeZone)),
          actions: (
            <span className="font-semibold tabular-nums">
              {amount > 0 ? `+${amount}` : `−${-amount}`}
            </span>
          ),
        }))}
    />
  );
}
