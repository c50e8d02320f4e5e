// peerjs trusts whatever signalling delivers: a bad offer throws inside it, and a candidate for an
// unknown connection is stored for ever. So each message is rebuilt here from checked parts.

const LONGEST_SDP = 8192;
const LONGEST_CANDIDATE = 512;
const ID = /^[\w-]{1,64}$/;

export type Signal =
  | { type: "OPEN" | "ID-TAKEN" | "INVALID-KEY" }
  | { type: "ERROR"; payload: { msg: string } }
  | { type: "EXPIRE"; src: string }
  | {
      type: "OFFER" | "ANSWER" | "CANDIDATE";
      src: string;
      payload: { connectionId: string; [field: string]: unknown };
    };

function fields(value: unknown): Record<string, unknown> {
  return typeof value === "object" && value !== null
    ? (value as Record<string, unknown>)
    : {};
}

function isId(value: unknown): value is string {
  return typeof value === "string" && ID.test(value);
}

/** One data section and nothing else: no audio or video. */
function isDataSdp(sdp: unknown): sdp is string {
  if (typeof sdp !== "string" || sdp.length > LONGEST_SDP) return false;
  const sections = sdp.match(/^m=\w+/gm) ?? [];
  return sections.join() === "m=application" && /^a=fingerprint:/m.test(sdp);
}

/** The message in a form that is safe to hand to peerjs, or null if it is not one that we use. */
export function checkedSignal(message: unknown): Signal | null {
  const { type, src, payload } = fields(message);
  if (type === "OPEN" || type === "ID-TAKEN" || type === "INVALID-KEY") {
    return { type };
  }
  if (type === "ERROR") return { type, payload: { msg: "refused" } };
  if (!isId(src)) return null;
  if (type === "EXPIRE") return { type, src };

  const { connectionId, serialization, ...rest } = fields(payload);
  if (!isId(connectionId) || rest.type !== "data") return null;
  const base = { type: "data", connectionId };
  if (type === "CANDIDATE") {
    const { candidate, sdpMid } = fields(rest.candidate);
    if (typeof candidate !== "string" || !isId(sdpMid)) return null;
    if (candidate.length > LONGEST_CANDIDATE) return null;
    return {
      type,
      src,
      payload: { ...base, candidate: { candidate, sdpMid } },
    };
  }

  const { sdp } = fields(rest.sdp);
  if (!isDataSdp(sdp)) return null;
  if (type === "ANSWER") {
    return { type, src, payload: { ...base, sdp: { type: "answer", sdp } } };
  }
  if (type !== "OFFER" || serialization !== "raw") return null;
  const offer = { sdp: { type: "offer", sdp }, serialization, reliable: true };
  return { type, src, payload: { ...base, ...offer } };
}
