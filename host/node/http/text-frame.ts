const FINAL_TEXT = 0x81;
const LENGTH_FOLLOWS = 126;
const MOST_BYTES = 0xffff;

/**
 * A server's WebSocket text frame (RFC 6455, section 5.2), one character to a byte. `ws` writes the
 * header and the text apart, through a corked stream, which shows in the CPU of every move.
 */
export function textFrame(text: string): string {
  const size = Buffer.byteLength(text);
  if (size > MOST_BYTES) throw new RangeError("Send it in chunks");
  const header =
    size < LENGTH_FOLLOWS
      ? String.fromCharCode(FINAL_TEXT, size)
      : String.fromCharCode(FINAL_TEXT, LENGTH_FOLLOWS, size >> 8, size & 0xff);
  const isAscii = size === text.length;
  return header + (isAscii ? text : Buffer.from(text).toString("latin1"));
}
