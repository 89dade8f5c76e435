export type SearchParams = Record<string, string | string[] | undefined>;

export interface PageProps {
  searchParams: Promise<SearchParams>;
}
