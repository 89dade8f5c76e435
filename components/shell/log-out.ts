import { toast } from "@/components/ui/toast";
import { signOut } from "@/lib/client/sign-out";

/** Someone who walks away from a shared computer must know if it did not work. */
export function logOut(): void {
  signOut().catch((error: Error) => toast(`You are still logged in. ${error.message}`, "danger"));
}
