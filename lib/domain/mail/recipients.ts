import type { Role } from "../access/roles";
import type { TestMailKind } from "./test-letters";

export interface StaffContact {
  id: string;
  role: Role;
  email: string | null;
  wantsProgressMail: boolean;
}

export interface Contacts {
  manager: StaffContact | null;
  creator: StaffContact | null;
  admin: StaffContact | null;
  /** The addresses of the guardians who agreed to summaries. */
  guardians: string[];
}

export interface Addressed {
  kind: TestMailKind;
  address: string | null;
  /** Null for a guardian, and when the learner has no staff at all. */
  staff: StaffContact | null;
}

/** Who hears of an event, and by which kind of mail. Nobody is written to twice. */
export function addressMail(
  event: Exclude<TestMailKind, "notice">,
  contacts: Contacts,
): Addressed[] {
  const { manager, creator, admin, guardians } = contacts;
  const owner = manager ?? creator ?? admin;
  const mails: Addressed[] = [{ kind: event, address: owner?.email ?? null, staff: owner }];
  if (event === "summary") {
    mails.push(...guardians.map((address) => ({ kind: event, address, staff: null })));
    if (creator && creator.id !== owner?.id) {
      mails.push({ kind: "notice", address: creator.email, staff: creator });
    }
  }
  const addresses = mails.map(({ address }) => address?.toLowerCase());
  return mails.filter(
    ({ address }, index) => !address || addresses.indexOf(address.toLowerCase()) === index,
  );
}
