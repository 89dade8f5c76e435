import type { WeekView } from "../assignments/views";
import type { Peer } from "../peers/peer-group";
import { type Dashboard, loaded } from "./dashboard";
import { groupRows, type Line } from "./group-rows";

type RowList = "assigned" | "extra" | "credits" | "notCredited";

export type ShownWeek = Omit<WeekView, RowList> & Record<RowList, Line[]>;

export interface ShownDashboard extends Omit<Dashboard, "week"> {
  week: ShownWeek;
}

/** Only what the page draws: words grouped by chapter, and the learner's own place among peers. */
export function showDashboard(dashboard: Dashboard): ShownDashboard {
  const { week } = dashboard;
  const peers = loaded(dashboard.peers);
  const own = (ranking: Peer[]): Peer[] => ranking.filter(({ isSelf }) => isSelf);
  return {
    ...dashboard,
    week: {
      ...week,
      assigned: groupRows(week.assigned),
      extra: groupRows(week.extra),
      credits: groupRows(week.credits),
      notCredited: groupRows(week.notCredited),
    },
    peers: peers
      ? { ...peers, rankings: { la: own(peers.rankings.la), voc: own(peers.rankings.voc) } }
      : dashboard.peers,
  };
}

/** React takes several times longer to carry an object to a client component than to carry its text. */
export function packDashboard(dashboard: ShownDashboard): string {
  return JSON.stringify(dashboard);
}

export function unpackDashboard(packed: string): ShownDashboard {
  const dashboard: ShownDashboard = JSON.parse(packed);
  for (const appointment of loaded(dashboard.appointments) ?? []) {
    appointment.startsAt = new Date(appointment.startsAt);
    appointment.endsAt = new Date(appointment.endsAt);
  }
  return dashboard;
}
