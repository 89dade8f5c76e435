import { cache } from "react";
import { requireOrganization } from "@/lib/server/organizations/require-organization";
import { orRefuse, pageContext } from "./page-context";
import type { PageProps } from "./search-params";

export interface OrganizationPageProps extends PageProps {
  params: Promise<{ organizationId: string }>;
}

/** The layout, its title and the page share one query. */
export const pageOrganization = cache(
  async (id: string): ReturnType<typeof requireOrganization> => {
    return orRefuse(requireOrganization(await pageContext(), id));
  },
);
