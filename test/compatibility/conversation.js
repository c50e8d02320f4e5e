// A conversation in raw frames, as a client written against the protocol would have it.
import { randomHex } from "../../host/protocol/random.ts";
import { memoryHost } from "../support/memory-host.js";

const bytes = (digit) => digit.repeat(64);
const hello = { type: "hello", protocol: 1, challenge: bytes("c") };
const ready = {
  type: "ready",
  commitment: "<commitment>",
  entropy: bytes("e"),
};
const board = Array.from({ length: 25 }, (_, cell) => cell + 1);
const act = (input) => ({ type: "act", input });

/** Who sends what. Strings in angle brackets stand for what the host made up. */
export const SCRIPT = [
  ["ann", hello],
  ["bo", hello],
  [
    "ann",
    {
      type: "create",
      game: "bingo",
      settings: { mode: "casual" },
      listed: true,
      token: bytes("a"),
      name: "Ann",
    },
  ],
  ["bo", { type: "list" }],
  ["bo", { type: "peek", code: "<code>" }],
  [
    "bo",
    {
      type: "join",
      code: "<code>",
      token: bytes("b"),
      name: "Bo",
      avatar: "fox",
    },
  ],
  ["bo", { type: "configure", capacity: 2 }],
  ["ann", { type: "configure", capacity: 2, settings: { turnSeconds: 30 } }],
  ["bo", { type: "chat", text: "Hello" }],
  ["ann", ready],
  ["bo", ready],
  ["ann", act({ type: "ready", board })],
  ["bo", act({ type: "ready", board })],
  ...[1, 2, 3, 4, 5].flatMap((number) => [
    ["ann", act({ type: "call", number })],
    ["bo", act({ type: "call", number })],
  ]),
  ["again", hello],
  ["again", { type: "resume", code: "<code>", token: bytes("b") }],
  ["ann", { type: "resign" }],
  ["ann", { type: "leave" }],
].map(([from, request], index) => ({
  from,
  send: { id: index + 1, ...request },
}));

/** Plays the steps to a new host, and gives each with the frames that every connection then got. */
export async function converse(steps) {
  // Secrets are fixed, so that the deal is the same however many other random bytes a version draws.
  const parlour = await memoryHost({
    randomHex: (count) => (count === 32 ? bytes("5") : randomHex(count)),
  });
  const lines = {};
  const madeUp = new Map();
  const noteMadeUp = ({ room }) => {
    if (!room) return;
    madeUp.set(room.code, "<code>").set(room.commitment, "<commitment>");
    for (const { id, name } of room.players) madeUp.set(id, `<${name}>`);
    if (room.match) madeUp.set(room.match.id, "<match>");
    if (room.match?.result) madeUp.set(room.match.result.hash, "<hash>");
  };
  const swap = (text, pairs) =>
    pairs.reduce((all, [from, to]) => all.replaceAll(from, to), text);

  const conversation = [];
  for (const { from, send } of steps) {
    const line = (lines[from] ??= { frames: [] });
    line.channel ??= parlour.dial(line);
    line.channel.send(
      swap(
        JSON.stringify(send),
        [...madeUp].map((pair) => pair.toReversed()),
      ),
    );
    await parlour.advance(100);
    const heard = {};
    for (const [name, { frames }] of Object.entries(lines)) {
      for (const frame of frames) noteMadeUp(JSON.parse(frame));
      heard[name] = frames
        .splice(0)
        .map((frame) => JSON.parse(swap(frame, [...madeUp])));
    }
    conversation.push({ from, send, heard });
  }
  await parlour.stop();
  return conversation;
}
