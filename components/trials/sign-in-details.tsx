import type { ReactNode } from "react";
import { Mascot } from "@/components/ui/mascot";

interface SignInDetailsProps {
  title: string;
  username: string;
  /** Null when it has not changed. */
  password: string | null;
  note: string;
  children: ReactNode;
}

/** Shown only after a form is saved, so always in the browser. */
export function SignInDetails({
  title,
  username,
  password,
  note,
  children,
}: SignInDetailsProps): ReactNode {
  return (
    <div role="status" className="flex flex-col items-center gap-4 text-center">
      <Mascot mood="cheer" className="size-24" />
      <h2 className="text-xl wrap-anywhere">{title}</h2>
      <dl className="grid w-full max-w-lg gap-3 rounded-2xl bg-sunken p-4 sm:grid-cols-2 [&_dd]:font-reader [&_dd]:text-2xl [&_dd]:font-bold [&_dd]:wrap-anywhere [&_dd]:select-all [&_dt]:text-sm [&_dt]:text-muted">
        <div className="col-span-full">
          <dt>Go to</dt>
          <dd>{window.location.host}</dd>
        </div>
        <div>
          <dt>Username</dt>
          <dd>{username}</dd>
        </div>
        <div>
          <dt>Password</dt>
          <dd>{password ?? "as before"}</dd>
        </div>
      </dl>
      <p className="max-w-lg text-muted">
        {note} {password && "The password is shown only this once, so print it or write it down."}
      </p>
      <div className="flex flex-wrap justify-center gap-3">{children}</div>
    </div>
  );
}
