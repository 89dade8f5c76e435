import { useRouter } from "next/navigation";
import { useState, type ReactNode } from "react";
import { ConfirmDialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { ProgressBar } from "@/components/ui/progress-bar";
import { call, patiently } from "@/lib/client/call";
import { CARDS_PER_CALL, type SignInCard } from "@/lib/domain/classes/views";
import { type ActionProps, idsOf, whom } from "../actions/action-props";
import { CardSheet } from "./card-sheet";

export function CardsDialog({ learners, classId, onClose }: ActionProps): ReactNode {
  const router = useRouter();
  const [cards, setCards] = useState<SignInCard[]>([]);
  const [working, setWorking] = useState(false);
  const [error, setError] = useState<string>();

  async function issue(): Promise<void> {
    setWorking(true);
    setError(undefined);
    try {
      for (let start = 0; start < learners.length; start += CARDS_PER_CALL) {
        const user_ids = idsOf(learners.slice(start, start + CARDS_PER_CALL));
        const reply = await call(
          "/learners:issueSignInCards",
          { user_ids, class_id: classId },
          patiently(),
        );
        const more = reply.cards.map(({ user_id, picture, ...card }) => ({
          ...card,
          id: user_id,
          picture: picture && { ...picture, classCode: picture.class_code },
        }));
        setCards((earlier) => [...earlier, ...more]);
      }
    } catch (thrown) {
      setError((thrown as Error).message);
    }
    setWorking(false);
    router.refresh();
  }

  if (cards.length > 0 && !working) {
    const warning = error && `Only these cards were made. ${error}`;
    return <CardSheet cards={cards} warning={warning} onDone={onClose} />;
  }
  const replaced = learners.filter(({ hasPassword }) => hasPassword);
  const isReset = learners.length === 1 && replaced.length === 1;
  return (
    <ConfirmDialog
      open
      title={isReset ? `Reset the password of ${whom(learners)}?` : `Cards for ${whom(learners)}`}
      description={
        replaced.length === 0
          ? "Each card has a username and a new password, ready to print and cut out."
          : `${whom(replaced)} will be logged out, and the old card will stop working. Nobody else is affected.`
      }
      confirmLabel={isReset ? "Reset password" : "Make cards"}
      cancelLabel="Cancel"
      loading={working}
      onConfirm={issue}
      onCancel={() => working || onClose()}
    >
      {(error && <Notice tone="danger">{error}</Notice>) ||
        (working && learners.length > CARDS_PER_CALL && (
          <ProgressBar label="Cards made" value={cards.length} max={learners.length} />
        ))}
    </ConfirmDialog>
  );
}
