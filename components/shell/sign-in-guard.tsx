"use client";

import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from "react";
import { watchIdle, type IdleWatch } from "@/lib/client/idle-watch";
import { watchSignOut } from "@/lib/client/sign-out";

const IdleDialog = lazy(() => import("./idle-dialog"));

export interface SignInGuardProps {
  userId: string;
  schoolGrade: number | null;
  idleMsLeft: number | null;
  warnsWhenIdle: boolean;
}

/** Keeps the page in step with its sign-in: reports input, warns when idle, leaves when it ends. */
export function SignInGuard(props: SignInGuardProps): ReactNode {
  const { userId, schoolGrade, idleMsLeft, warnsWhenIdle } = props;
  const [msLeft, setMsLeft] = useState<number | null>(null);
  const watch = useRef<IdleWatch>(null);

  useEffect(() => watchSignOut(), []);
  useEffect(() => {
    const onWarning = warnsWhenIdle ? setMsLeft : undefined;
    watch.current = watchIdle({ userId, msLeft: idleMsLeft, onWarning });
    return watch.current.stop;
  }, [userId, idleMsLeft, warnsWhenIdle]);

  if (msLeft === null) return null;
  return (
    <Suspense>
      <IdleDialog
        msLeft={msLeft}
        schoolGrade={schoolGrade}
        onContinue={async () => watch.current?.stayActive()}
      />
    </Suspense>
  );
}
