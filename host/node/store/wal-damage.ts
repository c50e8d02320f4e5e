// SQLite reads a write-ahead log up to its first fault, drops the rest without a word, and then writes
// over it. This looks first. The format is in sqlite.org/fileformat2.html, under "The Write-Ahead Log".

const HEADER_BYTES = 32;
const FRAME_HEADER_BYTES = 24;
const SECTOR_BYTES = 512;

export interface WalDamage {
  /** How much of the file is sound. */
  soundBytes: number;
  /** Whether it only ends at a sector, as a full disk or a power cut leaves it. */
  isTornWrite: boolean;
}

type Checksum = readonly [number, number];

/** Undefined if the log holds all that was written to it, as far as can be told. */
export function walDamage(wal: Buffer): WalDamage | undefined {
  if (wal.length === 0) return undefined;
  const unreadable = { soundBytes: 0, isTornWrite: false };
  if (wal.length < HEADER_BYTES) return unreadable;

  const words = new DataView(wal.buffer, wal.byteOffset, wal.length);
  const isLittleEndian = words.getUint32(0) % 2 === 0;
  const sum = ([a, b]: Checksum, from: number, to: number): Checksum => {
    for (let at = from; at < to; at += 8) {
      a = (a + words.getUint32(at, isLittleEndian) + b) >>> 0;
      b = (b + words.getUint32(at + 4, isLittleEndian) + a) >>> 0;
    }
    return [a, b];
  };
  const storedAt = (at: number): Checksum => [
    words.getUint32(at),
    words.getUint32(at + 4),
  ];
  const isStoredAt = (at: number, [a, b]: Checksum): boolean =>
    words.getUint32(at) === a && words.getUint32(at + 4) === b;
  if (!isStoredAt(24, sum([0, 0], 0, 24))) return unreadable;

  const frameBytes = FRAME_HEADER_BYTES + words.getUint32(8);
  const salt = storedAt(16);
  let previous = storedAt(24);
  let firstFault: number | undefined;
  let at = HEADER_BYTES;
  for (; at + frameBytes <= wal.length; at += frameBytes) {
    const ofHeader = sum(previous, at, at + 8);
    const isSound =
      isStoredAt(at + 8, salt) &&
      isStoredAt(at + 16, sum(ofHeader, at + 24, at + frameBytes));
    const isCommit = words.getUint32(at + 4) !== 0;
    previous = storedAt(at + 16);
    // The file is reused from its start, so a fault is normal. A whole commit beyond one is not.
    if (!isSound) firstFault ??= at;
    else if (isCommit && firstFault)
      return { soundBytes: firstFault, isTornWrite: false };
  }
  // A frame's header is written before its page, and a kill can fall between the two.
  const isWhole = [0, FRAME_HEADER_BYTES].includes(wal.length - at);
  if (firstFault || isWhole) return undefined;
  return { soundBytes: at, isTornWrite: wal.length % SECTOR_BYTES === 0 };
}
