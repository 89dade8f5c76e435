import { call } from "./call";

const CHANNEL = "wordgrove-sign-out";

/** Blanks the page at once, then loads another in full, so that nothing of this user stays in memory. */
export function leaveFor(href: string): void {
  document.body.hidden = true;
  window.location.replace(href);
}

/** Rejects when the server is out of reach: only it can clear the cookie. */
export async function signOut(): Promise<void> {
  await call("/userauth:logout", {});
  sessionStorage.clear();
  channel().postMessage(null);
  leaveFor("/");
}

// One for the page, because a channel hears every other channel but never itself.
let shared: BroadcastChannel | undefined;
const channel = (): BroadcastChannel => (shared ??= new BroadcastChannel(CHANNEL));

/** Keeps this page from outliving its sign-in, in another tab or behind the Back button. */
export function watchSignOut(): () => void {
  const watching = new AbortController();
  const { signal } = watching;

  channel().addEventListener(
    "message",
    () => {
      sessionStorage.clear();
      leaveFor("/");
    },
    { signal },
  );
  // A browser may keep a page that was left, and show it again without asking the server.
  window.addEventListener("pagehide", () => (document.body.hidden = true), { signal });
  window.addEventListener("pageshow", ({ persisted }) => persisted && location.reload(), {
    signal,
  });

  return () => watching.abort();
}
