import { seatKeyOf } from "../../dist/host/engine/signed-move.js";

export const SEAT_SECRETS = ["11".repeat(32), "22".repeat(32)];
export const SIGNING = { context: "bench", keys: SEAT_SECRETS.map(seatKeyOf) };
