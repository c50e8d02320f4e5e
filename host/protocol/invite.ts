/** No 0, O, 1, I or L, which are easily confused. */
export const CODE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const LINK = new RegExp(
  `(https?://[^\\s#]*)?#/r/([0-9a-f]{32})/([0-9a-z]{${CODE_LENGTH}})(?![0-9a-z])`,
  "i",
);

export interface Invite {
  /** Null where only a code, or only the link's fragment, was given. */
  page: string | null;
  /** Null where only a code was given: it means this page's own host. */
  hostId: string | null;
  code: string;
}

/** The code rides in the fragment, which browsers never send to the page's server. */
export function inviteFragment(hostId: string, code: string): string {
  return `#/r/${hostId}/${code}`;
}

export function inviteLink(page: string, hostId: string, code: string): string {
  return new URL(inviteFragment(hostId, code), page).href;
}

/** Reads whatever was pasted: a link, a message holding one, or a code in any case and spacing. */
export function readInvite(text: string): Invite | null {
  const [, page, hostId, linkCode] = LINK.exec(text) ?? [];
  const code = (linkCode ?? text).replace(/[\s-]/g, "").toUpperCase();
  if (!CODE.test(code)) return null;
  return { page: page ?? null, hostId: hostId?.toLowerCase() ?? null, code };
}
