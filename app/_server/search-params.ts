import type { Query } from "@/lib/domain/practice/read-address";

export interface PageProps {
  searchParams: Promise<Query>;
}
