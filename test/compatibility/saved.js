import { fileURLToPath } from "node:url";

export const SAVED = fileURLToPath(
  new URL("../fixtures/saved", import.meta.url),
);
