import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { bingo } from "./boardgame-game.js";

const server = Server({ games: [bingo], origins: [Origins.LOCALHOST] });
// `port` goes to `listen` as it is, which is the only way to name the interface.
const { appServer } = await server.run({
  port: { port: 0, host: "127.0.0.1" },
});
console.log(`Ready: http://127.0.0.1:${appServer.address().port}`);
