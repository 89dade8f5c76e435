import { redirect } from "next/navigation";
import type { PageProps } from "@/app/_server/search-params";

export default async function ProficiencyRedirect({ searchParams }: PageProps): Promise<never> {
  const fields = Object.entries(await searchParams).map(([name, value]) => [name, String(value)]);
  redirect(
    fields.length > 0 ? `/proficiencyreport?${new URLSearchParams(fields)}` : "/proficiencyreport",
  );
}
