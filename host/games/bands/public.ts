export { ALPHABET } from "./alphabet.ts";
export type { BandList } from "./facts.ts";
export type { BandsInput, BandsSettings } from "./inputs.ts";
export { LIMITS } from "./limits.ts";
export {
  POWERUP_TYPES,
  POWERUPS,
  powerupRefusal,
  type PowerupType,
  withAddedTime,
  zapTargets,
} from "./powerups.ts";
export type {
  BandsEvent,
  BandsView,
  EndReason,
  Link,
  RefusedBand,
  Tries,
} from "./view.ts";
