import { useState, type SyntheticEvent } from "react";
import { useHydrated } from "./use-hydrated";
import { messageOf } from "./call";

export type FormFields = Partial<Record<string, string>>;

interface Form {
  formProps: { method: "post"; onSubmit: (event: SyntheticEvent<HTMLFormElement>) => void };
  submitProps: { type: "submit"; loading: boolean; disabled: boolean };
  /** The message of whatever `submit` last threw. */
  error: string | null;
}

/** Runs `submit` with the form's named fields, one submission at a time. */
export function useForm(
  submit: (fields: FormFields, form: HTMLFormElement) => Promise<void>,
): Form {
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<string | null>(null);
  // Until the script has loaded, the browser would submit the form itself and lose what was typed.
  const ready = useHydrated();

  async function onSubmit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (pending) return;
    setPending(true);
    setError(null);
    try {
      const form = event.currentTarget;
      await submit(Object.fromEntries(new FormData(form)) as FormFields, form);
    } catch (thrown) {
      setError(messageOf(thrown));
    }
    setPending(false);
  }

  return {
    formProps: { method: "post", onSubmit },
    submitProps: { type: "submit", loading: pending, disabled: !ready },
    error,
  };
}
