// A room of Parlour's own clients, whatever its game.
import { Client } from "../../host/client/client.ts";
import { GameCatalog } from "../../host/engine/catalog.ts";
import { GAMES } from "../../host/games/index.ts";

const NEWEST_RULES = new GameCatalog(GAMES).newestVersions;

export async function granted(request) {
  const reply = await request;
  if (!reply.ok) throw new Error(reply.refusal.message);
  return reply.result;
}

/** `onFrame` hears each frame that a client sends or gets, with the client's place in the room. */
export async function openRoom(
  line,
  { game, settings, seats, spectators = 0, onFrame, noteFailedJoin },
) {
  const overheard = (channel, place) => {
    for (const way of ["send", "receive"]) {
      const pass = channel[way].bind(channel);
      channel[way] = (frame) => {
        onFrame?.(frame, way, place);
        pass(frame);
      };
    }
    return channel;
  };
  const clients = Array.from({ length: seats + spectators }, (_, place) => {
    // The client would quietly dial again, which must not hide a failure.
    const dial = (...args) =>
      line.dial(...args).then(
        (channel) => overheard(channel, place),
        (error) => {
          noteFailedJoin();
          throw error;
        },
      );
    return new Client({ ...line, dial, rules: NEWEST_RULES });
  });
  const [owner, ...guests] = clients;
  const { code } = await granted(
    owner.create({ game, name: "Ann", settings, capacity: seats }),
  );
  for (const [index, guest] of guests.entries()) {
    const name = index === 0 ? "Bo" : `Guest ${index}`;
    await granted(guest.join({ code, name, watch: index + 1 >= seats }));
  }
  const players = clients.slice(0, seats);
  const allSee = (test) => Promise.all(clients.map((one) => one.until(test)));
  return {
    players,
    allSee,
    async startMatch() {
      const last = owner.state.match?.id;
      await Promise.all(players.map((one) => granted(one.ready())));
      await allSee(({ match }) => match && match.id !== last);
    },
    async ended() {
      const [{ room }] = await allSee(({ room }) => room.match.result);
      if (!room.match.result.verified) throw new Error("A proof failed.");
    },
    async close() {
      await Promise.all(clients.map((one) => one.leave()));
      for (const one of clients) one.close();
    },
  };
}
