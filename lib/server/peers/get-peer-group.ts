import { SUBJECTS } from "@/lib/domain/course/subjects";
import {
  MAX_PEERS,
  mayHavePeers,
  NO_PEER_GROUP,
  type PeerGroup,
} from "@/lib/domain/peers/peer-group";
import type { Context } from "../context";
import { runRead } from "../database/reads";
import { loadSituation } from "../home/situation";
import { peerGroupRead } from "./peer-group-read";

/** The group as that learner sees it. */
export async function getPeerGroup(ctx: Context, userId?: string): Promise<PeerGroup> {
  const situation = await loadSituation(ctx, userId);
  if (!mayHavePeers(situation.user)) return NO_PEER_GROUP;
  return runRead(ctx.db, peerGroupRead(situation, MAX_PEERS * SUBJECTS.length));
}
