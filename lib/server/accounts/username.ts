/** What usernames are compared by. Tablets add capitals and trailing spaces unasked. */
export function usernameKey(username: string): string {
  return username.normalize("NFKC").trim().toLowerCase();
}
