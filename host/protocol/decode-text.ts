const SNIFFED_BYTES = 512;

/** UTF-16 with no byte-order mark gives itself away by the zero bytes of its Latin letters. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const head = bytes.subarray(0, SNIFFED_BYTES);
  const zeros = (parity: number): number =>
    head.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (odd > head.length / 8 && odd > even * 4) return "utf-16le";
  if (even > head.length / 8 && even > odd * 4) return "utf-16be";
  return null;
}

/** Reads a file as editors and spreadsheets save it: UTF-8, UTF-16 or Windows-1252. Null if binary. */
export function decodeText(bytes: Uint8Array): string | null {
  const wide = wideEncoding(bytes);
  let text: string;
  try {
    text = new TextDecoder(wide ?? "utf-8", { fatal: !wide }).decode(bytes);
  } catch {
    text = new TextDecoder("windows-1252").decode(bytes);
  }
  return text.includes("\0") ? null : text;
}
