import { AIRCRAFT, AIRCRAFT_IDS, type AircraftId } from "./aircraft.ts";
import { CARD_SETS, type CardId, CARDS } from "./cards.ts";
import { DECK_SIZE } from "./numbers.ts";

export interface Kit {
  aircraft: AircraftId;
  deck: CardId[];
}

/** What the rest of the lobby sees of a kit. */
export type ShownKit = Pick<Kit, "aircraft">;

export function readyKit(aircraft: AircraftId): Kit {
  return { aircraft, deck: [...AIRCRAFT[aircraft].readyDeck] };
}

/** The cards that an aircraft may carry: its own, then the common ones. */
export function cardPool(aircraft: AircraftId): CardId[] {
  return Object.keys({
    ...CARD_SETS[aircraft],
    ...CARD_SETS.common,
  }) as CardId[];
}

export function copiesOf(card: CardId, deck: readonly CardId[]): number {
  return deck.filter((other) => other === card).length;
}

function isCard(id: unknown): id is CardId {
  return typeof id === "string" && Object.hasOwn(CARDS, id);
}

/** Why something is not a legal kit, as a sentence for the player; null if it is one. */
export function kitProblem(kit: unknown): string | null {
  const { aircraft, deck } = Object(kit) as Record<string, unknown>;
  const chosen = AIRCRAFT_IDS.find((id) => id === aircraft);
  if (!chosen) return "Choose one of the four aircraft.";
  if (!Array.isArray(deck)) return "A deck is a list of cards.";
  if (deck.length !== DECK_SIZE) {
    return `A deck holds exactly ${DECK_SIZE} cards, and this one has ${deck.length}.`;
  }
  const cards = deck.filter(isCard);
  if (cards.length < DECK_SIZE)
    return "This deck holds a card that does not exist.";
  const pool = cardPool(chosen);
  for (const card of cards) {
    const { name, mostCopies } = CARDS[card];
    if (!pool.includes(card))
      return `The ${AIRCRAFT[chosen].name} cannot carry ${name}.`;
    if (copiesOf(card, cards) > mostCopies) {
      return `A deck holds at most ${mostCopies} ${mostCopies === 1 ? "copy" : "copies"} of ${name}.`;
    }
  }
  return null;
}
