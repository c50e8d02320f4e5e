// A client repeats what went unanswered, so each member's latest accepted request ids are kept.

interface Member {
  applied: number[];
}

const REMEMBERED_REQUESTS = 16;

export function noteApplied(member: Member, requestId: number): void {
  const { applied } = member;
  // `push` would keep room for 17 more in every member.
  member.applied = applied
    .toSpliced(applied.length, 0, requestId)
    .slice(-REMEMBERED_REQUESTS);
}

export function lastRequest(member: Member): number {
  return Math.max(0, ...member.applied);
}
