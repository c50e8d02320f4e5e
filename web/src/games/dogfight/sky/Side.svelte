<!-- @component One seat's half of the sky: its plate, intent, aircraft and status strip. -->
<script lang="ts">
  import {
    AIRCRAFT,
    cardPool,
    glossary,
    GRACE_MS,
    traitOf,
    traitText,
  } from "../../../../../host/games/dogfight/public.ts";
  import {
    Countdown,
    nth,
    ReadFirst,
    type Seat,
  } from "../../../table-kit/index.ts";
  import type { FightTable } from "../state/types.ts";
  import { badgesOf } from "./badges.ts";
  import Chip from "./Chip.svelte";
  import Flyer from "./Flyer.svelte";
  import IntentPill from "./IntentPill.svelte";
  import Nameplate from "./Nameplate.svelte";
  import type { Playback } from "./playback.svelte.ts";

  interface Props {
    table: FightTable;
    seat: Seat;
    playback: Playback;
    facesLeft?: boolean;
    /** The part that the lesson lights up. */
    pointer: string | undefined;
  }

  const { table, seat, playback, facesLeft = false, pointer }: Props = $props();
  const view = $derived(table.view);
  const fighter = $derived(nth(view.fighters, seat));
  const player = $derived(nth(table.players, seat));
  const hull = $derived(playback.hull(seat));
  const badges = $derived(badgesOf(fighter));
  const packed = $derived(badges.length > 3);
  const grace = new Countdown(
    () =>
      fighter.forfeitsAt === null
        ? null
        : {
            endsAt: fighter.forfeitsAt,
            maxMs: GRACE_MS,
            revision: 0,
            heldMs: null,
          },
    () => table.now(),
  );
  const { name, hull: fullHull } = $derived(AIRCRAFT[fighter.aircraft]);
  const trait = $derived(traitOf(fighter.aircraft, table.rulesVersion));
  const about = $derived(
    [
      `Hull ${fighter.hull} of ${fullHull}, ${fighter.handCount} in hand, ${fighter.bank} banked.`,
      `${trait.name}. ${traitText(trait)}`,
      ...glossary([trait.effect]),
    ].join(" "),
  );
</script>

<div
  class={["side", { crowded: badges.length > 1, packed, right: facesLeft }]}
  style:--rows={Math.ceil(badges.length / 2)}
  role="group"
  aria-label={seat === table.seat
    ? "Your aircraft"
    : `${player.name}'s aircraft`}
>
  <div class="plate">
    <Nameplate
      {fighter}
      {player}
      {hull}
      active={!view.outcome && view.active === seat}
    />
    <ReadFirst {name} text={about}>
      {#snippet children(trigger)}
        <button {...trigger} aria-label="About the {name}"></button>
      {/snippet}
    </ReadFirst>
  </div>
  <div class="signal">
    {#if view.outcome}
      {#if view.outcome.winner === seat}<p class="pill victor">Victor</p>{/if}
    {:else if fighter.forfeitsAt !== null}
      <p class="pill dark" role="timer">Away: forfeits in {grace.seconds} s</p>
    {:else if fighter.intent}
      <IntentPill
        intent={fighter.intent}
        cards={seat === table.seat
          ? view.hand.map(({ card }) => card)
          : cardPool(fighter.aircraft)}
        pointed={pointer === "foe-intent" && seat !== table.seat}
      />
    {:else if view.house === seat && view.active !== seat}
      <p class="pill">Intent: no cards</p>
    {/if}
  </div>
  <Flyer
    {fighter}
    {hull}
    {facesLeft}
    beats={playback.staged.filter(({ event }) => event.seat === seat)}
  />
  <ul class="strip plain-list" aria-label="Statuses">
    {#each badges as badge (badge.id)}
      <li>
        <ReadFirst name={badge.name} text={badge.explanation}>
          {#snippet children(trigger)}
            <button {...trigger} class={{ pointed: pointer === badge.id }}>
              <Chip {badge} {packed} />
            </button>
          {/snippet}
        </ReadFirst>
      </li>
    {/each}
  </ul>
</div>

<style>
  .side {
    position: relative;
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    justify-items: center;
    min-height: 0;
  }
  .side > :global(.air) {
    grid-area: 3 / 1;
    width: 100%;
    margin-bottom: 2.6em;
  }
  .signal {
    z-index: 1;
    grid-area: 2 / 1;
    --token: 1.85em;
    display: grid;
    place-items: end center;
    height: 2.5em;
  }
  .signal :global(.pill) {
    display: flex;
    gap: 0.4em;
    align-items: center;
    min-height: 2.3em;
    padding: 0 0.6em;
    color: inherit;
    border: 1px solid transparent;
    font-weight: 650;
    white-space: nowrap;
    background: #0e1826d9;
    border-radius: 2em;
  }
  .signal .dark {
    font-variant-numeric: tabular-nums;
    background: var(--red);
  }
  .signal .victor {
    padding: 0 1.2em;
    color: var(--ink);
    font-family: var(--font-display);
    font-weight: 800;
    background: var(--brass-bright);
  }
  .strip {
    /* Out of the flow, so that on a large table the aircraft keeps its size. */
    position: absolute;
    bottom: 0.3em;
    z-index: 1;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 2px;
    justify-content: center;
    width: 100%;
  }
  button {
    position: relative;
    display: flex;
    padding: 0;
    background: none;
    border: 0;
    border-radius: 0.5em;
  }
  .plate {
    position: relative;
    width: 100%;
    max-width: 24em;
  }
  .plate button {
    position: absolute;
    inset: 0;
    width: 100%;
  }
  @container sky (max-height: 260px) {
    .crowded > :global(.air) {
      margin-bottom: 4.8em;
    }
  }
  @container table (width < 700px) or (height < 520px) {
    .packed > :global(.air) {
      margin-bottom: calc(1em + var(--rows) * 2em);
    }
    .packed .strip {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, auto));
      gap: 1px;
    }
    .packed li button {
      width: 100%;
    }
  }
  @container sky (max-height: 170px) {
    .side > :global(.air) {
      grid-row: 2 / span 2;
    }
    /* Two rows of statuses would hide the aircraft, so it flies beside the intent. */
    .crowded {
      --plane-width: 68px;
      --plane-inset: 0 auto auto 0;
    }
    .crowded.right {
      --plane-inset: 0 0 auto auto;
    }
    .crowded .signal {
      justify-self: end;
    }
    .crowded.right .signal {
      justify-self: start;
    }
    .crowded :global(.word) {
      position: absolute;
      clip-path: inset(50%);
    }
    /* A fourth row would hide the intent, so it scrolls. */
    .packed .strip {
      bottom: 0;
      max-height: 74px;
      overflow-y: auto;
      scrollbar-width: none;
    }
  }
</style>
