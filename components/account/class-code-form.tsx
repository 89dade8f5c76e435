import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { AccountCard } from "./account-card";

export function ClassCodeForm({ wrongCode }: { wrongCode?: string }): ReactNode {
  return (
    <AccountCard
      title="What is your class code?"
      description="It is on your card. A grown-up can type it, and this device will remember it."
    >
      <form action="/classLogin" className="grid gap-4">
        <Input
          label="Class code"
          name="code"
          required
          maxLength={20}
          defaultValue={wrongCode}
          error={wrongCode && "No class has that code. Check your card, or ask your teacher."}
          autoComplete="off"
          autoCapitalize="characters"
          autoCorrect="off"
          spellCheck={false}
          className="[&_input]:min-h-16 [&_input]:text-center [&_input]:font-reader [&_input]:text-3xl [&_input]:tracking-widest [&_input]:uppercase"
        />
        <Button type="submit" size="lg">
          Find my class
        </Button>
      </form>
    </AccountCard>
  );
}
