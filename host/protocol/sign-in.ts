/**
 * The EIP-4361 resources of a sign-in: the host key that the client verified, and its seat.
 * The client writes them itself, so that no other host can relay the signature.
 */
export function signInResources(
  hostKey: string,
  roomCode: string,
  memberId: string,
): string[] {
  return [
    `urn:parlour:host:${hostKey}`,
    `urn:parlour:seat:${roomCode}:${memberId}`,
  ];
}
