import { Printer } from "lucide-react";
import type { ReactNode } from "react";
import { createPortal } from "react-dom";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import type { SignInCard } from "@/lib/domain/classes/views";
import { SignInCardView } from "./sign-in-card";

const ONLY_THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

interface CardSheetProps {
  cards: SignInCard[];
  warning?: string;
  onDone: () => void;
}

/** A stray click or Escape does not close it, because the passwords cannot be shown again. */
export function CardSheet({ cards, warning, onDone }: CardSheetProps): ReactNode {
  const several = cards.length > 1;
  const views = cards.map((card) => <SignInCardView key={card.id} card={card} />);
  return (
    <>
      <Dialog
        open
        size={several ? "lg" : "sm"}
        title={several ? `${cards.length} sign-in cards` : "Sign-in card"}
        description={
          cards.some(({ password }) => password)
            ? "Passwords are shown only now. Print them or write them down before you close this."
            : "Print them and cut along the dashes."
        }
        actions={
          <>
            <Button variant="secondary" onClick={onDone}>
              Done
            </Button>
            <Button onClick={() => window.print()} data-autofocus>
              <Printer /> Print
            </Button>
          </>
        }
      >
        {warning && (
          <Notice tone="danger" className="mb-4">
            {warning}
          </Notice>
        )}
        {ONLY_THIS_COMPUTER.includes(window.location.hostname) && (
          <Notice tone="warning" className="mb-4">
            The address on the card works on this computer only. For other devices, open Wordgrove
            at your school&rsquo;s address before you make cards.
          </Notice>
        )}
        <ul
          tabIndex={0}
          aria-label="Cards"
          className={`grid max-h-[48dvh] auto-rows-max gap-3 overflow-y-auto ${several ? "sm:grid-cols-2" : ""}`}
        >
          {views}
        </ul>
      </Dialog>
      {createPortal(
        <ul data-print-alone className="hidden grid-cols-2 gap-3 print:grid">
          {views}
        </ul>,
        document.body,
      )}
    </>
  );
}
