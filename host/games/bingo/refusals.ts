import { refusals } from "../../engine/refusal.ts";

export const refuse = refusals({
  "player-out": "You are out of this match.",
  "draft-over": "The cards are already laid out.",
  "already-ready": "Your card is already locked in.",
  "too-many-arrangements":
    "A draft saves only so many layouts. Press Ready to keep this one.",
  "still-drafting": "Play starts once every card is laid out.",
  "not-your-turn": "It is not your turn.",
  "window-open": "Wait: a skill may yet be nullified.",
  "already-called": "That number has been called.",
  "skill-not-held": "That skill is not in your loadout.",
  "no-charge": "That skill is spent.",
  "one-skill-a-turn": "You can use only one skill a turn.",
  "already-marked": "That one is already marked on your card.",
  "same-cell": "Pick two different cells.",
  "nothing-to-nullify": "No skill is waiting for an answer.",
  "already-nullified": "Someone else nullified it first. You keep your charge.",
  "not-asked": "This skill is not waiting for your answer.",
});
