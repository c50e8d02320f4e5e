import { Client } from "../../host/client/client.ts";
import { signMove } from "../../host/engine/signed-move.ts";
import { dialTo } from "../support/real-host.js";
import { SEAT_SECRETS, SIGNING } from "./signing.js";

const SETTINGS = { mode: "casual", turnSeconds: 120 };

async function granted(request) {
  const reply = await request;
  if (!reply.ok) throw new Error(reply.refusal.message);
  return reply.result;
}

/** `via` is "webrtc" or "websocket". Gives a function that seats two players. */
export async function tablesAt(url, via) {
  const line = await dialTo(url, via);
  return async (noteFailedJoin) => {
    let updateBytes = 0;
    const countUpdates = (channel) => {
      const receive = channel.receive.bind(channel);
      channel.receive = (frame) => {
        if (frame.startsWith("[")) updateBytes += Buffer.byteLength(frame);
        receive(frame);
      };
      return channel;
    };
    const clients = SEAT_SECRETS.map((secret) => {
      // The client would quietly dial again, which must not hide a failure.
      const dial = (...args) =>
        line.dial(...args).then(countUpdates, (error) => {
          noteFailedJoin();
          throw error;
        });
      const client = new Client({ ...line, dial });
      client.signedMoves.signer = async (_id, move) =>
        signMove(secret, SIGNING.context, move);
      return client;
    });
    const [ann, bo] = clients;
    const both = (work) => Promise.all(clients.map(work));
    const { code } = await granted(
      ann.create({ game: "bingo", name: "Ann", settings: SETTINGS }),
    );
    await granted(bo.join({ code, name: "Bo" }));
    const view = (seat) => clients[seat].state.match.view;

    return {
      canRematch: true,
      async start() {
        const last = ann.state.match?.id;
        await both((one) => granted(one.ready()));
        await both((one) =>
          one.until(({ match }) => match && match.id !== last),
        );
        await both((one) => granted(one.act({ type: "ready" })));
        await both((one) => one.until(({ match }) => match.view.turn > 0));
        updateBytes = 0;
        return {
          opener: view(0).opener,
          boards: [0, 1].map((seat) => view(seat).card.board),
        };
      },
      call: (seat, number) =>
        granted(clients[seat].act({ type: "call", number })),
      seen: (seat, calls) =>
        clients[seat].until(({ match }) => match.view.called.length >= calls),
      updateBytes: () => updateBytes,
      async ended() {
        const [{ room }] = await both((one) =>
          one.until(({ room }) => room.match.result),
        );
        if (!room.match.result.verified) throw new Error("A proof failed.");
      },
      async close() {
        await both((one) => one.leave());
        for (const one of clients) one.close();
      },
    };
  };
}
