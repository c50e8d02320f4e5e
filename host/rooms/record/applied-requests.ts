// A client repeats what went unanswered, so each member's latest accepted request ids are kept.

interface Member {
  applied: number[];
}

const REMEMBERED_REQUESTS = 16;

export function noteApplied(member: Member, requestId: number): void {
  member.applied = member.applied
    .slice(1 - REMEMBERED_REQUESTS)
    .concat(requestId);
}

export function lastRequest(member: Member): number {
  return Math.max(0, ...member.applied);
}
