import { badRequest } from "./errors";

export function requireInOrder(
  firstDay: string | null | undefined,
  lastDay: string | null | undefined,
): void {
  if (firstDay && lastDay && firstDay > lastDay)
    throw badRequest("The first day is after the last day.");
}
