import {
  BookOpen,
  ChartNoAxesColumn,
  ClipboardCheck,
  Compass,
  House,
  LifeBuoy,
  Settings,
  Users,
  Zap,
  type LucideIcon,
} from "lucide-react";
import type { Actor } from "@/lib/domain/access/actor";
import { isOneOf, LEARNER_ROLES, type Role } from "@/lib/domain/access/roles";
import { canOpen, type Region } from "@/lib/domain/access/routes";
import type { Toggle, Toggles } from "@/lib/domain/access/toggles";
import { COURSES_LINK } from "@/lib/domain/practice/links";

export interface MenuLink {
  label: string;
  href: string;
  /** Other routes that count as being here. */
  covers?: string[];
  /** For a page that others may open, but only by a link that names a learner. */
  roles?: readonly Role[];
  /** For a page that goes by two names. */
  shownIf?: (toggles: Toggles) => boolean;
  needsPeers?: boolean;
}

export interface MenuGroup {
  label: string;
  toggle: Toggle;
  links: MenuLink[];
}

export interface MenuUser extends Pick<Actor, "role" | "toggles"> {
  /** Whether their license and grade allow a peer group. */
  hasPeers?: boolean;
}

export type MenuEntry = (MenuLink | MenuGroup) & { icon: LucideIcon };

/** A link shows when its page would open, so its own toggle is in the table of routes. */
const MENU: MenuEntry[] = [
  { label: "Home", icon: House, href: "/home" },
  { label: "Classes", icon: Users, href: "/classes" },
  {
    label: "Courses",
    icon: BookOpen,
    toggle: "course",
    links: [
      { label: "Grade View", href: COURSES_LINK, covers: ["/reviewafficiencyproblems"] },
      { label: "Chapter View", href: "/chapterprofile", covers: ["/homeprofile", "/flashcard"] },
    ],
  },
  {
    label: "Reports",
    icon: ChartNoAxesColumn,
    toggle: "reports",
    links: [
      { label: "Proficiency Report", href: "/proficiencyreport" },
      { label: "Study Plan", href: "/studyPlan", roles: LEARNER_ROLES },
      { label: "Results Inbox", href: "/inbox" },
      {
        label: "Your Activity",
        href: "/useractivityreport",
        shownIf: (toggles) => !toggles.userActivityReport,
      },
      {
        label: "User Activity Report",
        href: "/useractivityreport",
        shownIf: (toggles) => toggles.userActivityReport,
      },
      { label: "User Progress Chart", href: "/userprogresschart" },
      { label: "Honors Chart", href: "/honorschart" },
      { label: "Problem Rendering", href: "/renderingtool", covers: ["/zeus"] },
      { label: "My Position in Grade", href: "/myposition" },
      { label: "Peer Progress", href: "/PeerProgress", needsPeers: true },
    ],
  },
  { label: "Mini Setup", icon: Zap, href: "/englishAccountSetup" },
  {
    label: "Management",
    icon: Settings,
    toggle: "management",
    links: [
      { label: "All Learners", href: "/learners" },
      { label: "Skill Management", href: "/aeskillmanagement" },
      { label: "Administration", href: "/admin" },
      { label: "Diagnostics", href: "/secret" },
    ],
  },
  {
    label: "Test",
    icon: ClipboardCheck,
    toggle: "test",
    links: [
      { label: "Start A Test", href: "/configTest", covers: ["/configTestResult"] },
      { label: "My Test Record", href: "/testRecords" },
      { label: "Get Test Account", href: "/getTestAccount", covers: ["/enroll"] },
    ],
  },
  { label: "Account Setup", icon: Compass, href: "/accountSetup" },
  { label: "Support", icon: LifeBuoy, href: "/support", covers: ["/reviewOutline"] },
];

export function menuFor(actor: MenuUser, region: Region): MenuEntry[] {
  const opens = ({ href, roles, shownIf }: MenuLink): boolean =>
    canOpen(actor, href, region) &&
    (!roles || isOneOf(actor.role, roles)) &&
    (shownIf?.(actor.toggles) ?? true);
  return MENU.flatMap<MenuEntry>((entry) => {
    if ("href" in entry) return opens(entry) ? [entry] : [];
    const links = entry.links.filter((link) => opens(link) && (!link.needsPeers || actor.hasPeers));
    return actor.toggles[entry.toggle] && links.length > 0 ? [{ ...entry, links }] : [];
  });
}

export function isCurrent(entry: MenuLink | MenuGroup, pathname: string): boolean {
  if ("links" in entry) return entry.links.some((link) => isCurrent(link, pathname));
  const routes = [entry.href.replace(/\?.*/, ""), ...(entry.covers ?? [])];
  return routes.some((route) => pathname === route || pathname.startsWith(`${route}/`));
}
