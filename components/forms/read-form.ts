/**
 * A form's fields as a call's params: a checkbox is a boolean, a number field or `data-number` a
 * number, `data-lines` a list, and an empty date, number or `data-optional` field null.
 */
export function readForm(form: HTMLFormElement): Record<string, unknown> {
  const controls = form.querySelectorAll<HTMLInputElement>("[name]:not(:disabled)");
  return Object.fromEntries([...controls].map((control) => [control.name, valueOf(control)]));
}

function valueOf({ type, value, checked, dataset }: HTMLInputElement): unknown {
  if (type === "checkbox") return checked;
  if ("lines" in dataset) return value.split("\n").flatMap((line) => line.trim() || []);
  const numeric = type === "number" || "number" in dataset;
  if (value.trim() === "" && (numeric || type === "date" || "optional" in dataset)) return null;
  return numeric ? Number(value) : value;
}
