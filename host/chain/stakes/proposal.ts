// What a lobby knows of a stake. Every guest's page may load this, so it brings no ethers.
import type { RoomView } from "../../protocol/room-view.ts";

/** The start condition's name. */
export const STAKES = "stakes";

export interface Proposal {
  /** In wei, in decimal. Zero records the result with no money. */
  stake: string;
  arbiter: string | null;
  /** The name of the player who chose them. */
  proposer: string;
  /** By member id: the keys that will sign moves, if there is an arbiter. */
  seatKeys: Record<string, string>;
}

export function offersStakes({ preparations }: RoomView): boolean {
  return STAKES in preparations;
}

export function proposalIn({
  preparations,
}: Pick<RoomView, "preparations">): Proposal | null {
  return (preparations[STAKES] as Proposal | null | undefined) ?? null;
}
