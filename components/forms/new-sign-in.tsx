import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DialogActions } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";

export interface SignIn {
  username: string;
  password: string;
}

export function NewSignIn(props: SignIn & { onClose?: () => void }): ReactNode {
  return (
    <>
      <Notice tone="success">Write this down now. The password is not shown again.</Notice>
      <dl className="mt-4 grid grid-cols-[auto_1fr] items-baseline gap-x-5 gap-y-2">
        {Object.entries({ Username: props.username, Password: props.password }).map(
          ([name, value]) => (
            <div key={name} className="contents">
              <dt className="text-muted">{name}</dt>
              <dd className="font-reader text-xl font-bold wrap-anywhere select-all">{value}</dd>
            </div>
          ),
        )}
      </dl>
      <DialogActions>
        <Button autoFocus onClick={props.onClose}>
          Done
        </Button>
      </DialogActions>
    </>
  );
}
