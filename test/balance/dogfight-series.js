import { playBotMatch } from "../../host/engine/bot-match.ts";
import { seedNamed } from "../../host/engine/seed.ts";
import { AIRCRAFT_IDS } from "../../host/games/dogfight/aircraft.ts";
import { fly, STYLES } from "../../host/games/dogfight/bot.ts";
import { readyKit } from "../../host/games/dogfight/deck.ts";
import { dogfight } from "../../host/games/dogfight/game.ts";

/** One fight between two pilots, `{ kit, style, house }`. The first flies first. */
export function fightBetween(name, pilots) {
  const game = {
    ...dogfight,
    bot: (view, mind) =>
      fly(view, mind, pilots[mind.seat].style ?? STYLES.hard),
  };
  const seats = pilots.map(({ kit, house }) => ({
    name: "Pilot",
    bot: house ? "hard" : null,
    kit,
    items: [],
  }));
  const setUp = { settings: {}, seats, opener: null, staked: false };
  return playBotMatch(game, seedNamed(name), setUp, ["hard", "hard"]);
}

/**
 * The share of decided fights that `pilot` wins against `rival`. They take turns to fly first, and
 * one with no kit goes through the ready decks, so that every pairing comes up equally often.
 */
export function winRate(name, fights, pilot, rival) {
  let wins = 0;
  let decided = 0;
  for (let index = 0; index < fights; index++) {
    const seat = index % 2;
    const pilots = [
      { kit: readyKit(AIRCRAFT_IDS[(index >> 3) % 4]), ...pilot },
      { kit: readyKit(AIRCRAFT_IDS[(index >> 1) % 4]), ...rival },
    ];
    if (seat === 1) pilots.reverse();
    const { winner } = fightBetween(`${name}:${index}`, pilots).outcome;
    if (winner !== null) decided++;
    if (winner === seat) wins++;
  }
  return wins / decided;
}
