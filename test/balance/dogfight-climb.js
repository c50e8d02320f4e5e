import { Rng } from "../../host/engine/rng.ts";
import { seedNamed } from "../../host/engine/seed.ts";
import {
  CARDS,
  cardPool,
  copiesOf,
  readyKit,
} from "../../host/games/dogfight/public.ts";
import { fightsOf, winRate } from "./dogfight-series.js";

const STEPS = 8;
const NEIGHBOURS = 1600;
const TRIAL_FIGHTS = 960;
const SWAPS_TO_A_NEIGHBOUR = 5;

const addable = ({ aircraft, deck }) =>
  cardPool(aircraft).filter(
    (card) => copiesOf(card, deck) < CARDS[card].mostCopies,
  );

const swapped = (kit, out, card) => ({
  ...kit,
  deck: kit.deck.with(kit.deck.indexOf(out), card),
});

function neighbourOf(kit, rng) {
  let near = kit;
  for (let swap = 0; swap < SWAPS_TO_A_NEIGHBOUR; swap++) {
    near = swapped(near, rng.pick(near.deck), rng.pick(addable(near)));
  }
  return near;
}

/** By card: how the final lead in hull moves with one more copy, by least squares. */
function slopes(aircraft, fights) {
  const mean = (values) =>
    values.reduce((sum, value) => sum + value) / values.length;
  const meanLead = mean(fights.map(({ lead }) => lead));
  const slope = (card) => {
    const copies = fights.map(({ kit }) => copiesOf(card, kit.deck));
    const usual = mean(copies);
    const together = mean(
      fights.map(
        ({ lead }, index) => (copies[index] - usual) * (lead - meanLead),
      ),
    );
    return together / mean(copies.map((count) => (count - usual) ** 2));
  };
  return Object.fromEntries(
    cardPool(aircraft).map((card) => [card, slope(card)]),
  );
}

/**
 * Climbs from an aircraft's ready deck. One swap gains less than the luck in a few hundred fights,
 * so each step flies many neighbouring decks, and trades the two worst cards for the two best.
 * Returns the deck on the way that won most.
 */
export function climb(aircraft, seed) {
  const rng = new Rng(seedNamed(`${seed}:${aircraft}`));
  let kit = readyKit(aircraft);
  let best = { kit, rate: 0 };
  for (let step = 0; step < STEPS; step++) {
    const from = kit;
    const fights = fightsOf(
      `${seed}:${step}`,
      NEIGHBOURS,
      () => ({ kit: neighbourOf(from, rng) }),
      {},
    );
    const worth = slopes(aircraft, fights);
    const worstFirst = (cards) => cards.toSorted((a, b) => worth[a] - worth[b]);
    for (let trade = 0; trade < 2; trade++) {
      const [out, card] = [
        worstFirst(kit.deck).at(0),
        worstFirst(addable(kit)).at(-1),
      ];
      if (worth[card] > worth[out]) kit = swapped(kit, out, card);
    }
    const rate = winRate(`${seed}:trial`, TRIAL_FIGHTS, { kit }, {});
    if (rate > best.rate) best = { kit, rate };
  }
  return best.kit;
}
