// `parlour/node`: hosting, and dialling a host, from Node.
export { GAMES } from "../games/index.ts";
export type { HostOptions } from "./options.ts";
export { playAsBot } from "./remote-bot.ts";
export { type RunningHost, startHost } from "./start-host.ts";
export { diallerFor } from "./webrtc/node-dialler.ts";
