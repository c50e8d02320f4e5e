const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;
const MEBIBYTE = 1024 * 1024;

/** Each is set above what real play needs. docs/protocol.md explains them. */
export const LIMITS = {
  frameBytes: 16 * 1024,
  jsonDepth: 8,
  requestsPerSecond: 20,
  requestBurst: 60,
  nameLength: 24,
  chatLength: 280,
  chatLinesPerMinute: 20,
  roomsPerClient: 60,
  roomsPerHost: 5000,
  connectionsPerClient: 200,
  connectionsPerHost: 12000,
  spectators: 50,
  partyPlayers: 24,
  partiesPerClient: 30,
  partiesPerHost: 1000,
  partyKeptMs: 90 * DAY,
  wrongCodesPerMinute: 10,
  proofBytesPerMinute: 8 * MEBIBYTE,
  chainRequestsPerMinute: 60,
  idleRoomMs: 30 * MINUTE,
  logEntries: 20000,
  unreadBytes: 8 * MEBIBYTE,
  unreadBytesPerClient: 16 * MEBIBYTE,
  unreadBytesPerHost: 64 * MEBIBYTE,
  proofFileBytes: 16 * MEBIBYTE,
  importFileBytes: 64 * MEBIBYTE,
};

export type Limits = typeof LIMITS;
