<script lang="ts">
  import { guardTaps, nth } from "../../../table-kit/index.ts";
  import type { FightTable } from "../state/types.ts";
  import type { Controls } from "./controls.svelte.ts";
  import Hand from "./Hand.svelte";
  import HiddenHand from "./HiddenHand.svelte";
  import Instruments from "./Instruments.svelte";
  import Orders from "./Orders.svelte";
  import Readout from "./Readout.svelte";

  interface Props {
    table: FightTable;
    controls: Controls;
    /** The part that the lesson lights up. */
    pointer: string | undefined;
  }

  const { table, controls, pointer }: Props = $props();
  const { active, fighters } = $derived(table.view);
  const { deckCount, discardCount, handCount } = $derived(
    nth(fighters, table.seat ?? active),
  );
  const turn = $derived(controls.myTurn ? table.view.turn : "waiting");
  /** Once an intent is declared, End turn widens into the place of Declare now. */
  const declared = $derived(
    table.view.log.findLastIndex(({ type }) => type === "declared"),
  );
</script>

<div class={["cockpit", { watching: table.seat === null }]}>
  <div class="dials"><Instruments {table} /></div>
  <div class="window">
    <p class="piles">Deck {deckCount} · Discards {discardCount}</p>
    <Readout {table} {controls} />
  </div>
  <!-- A card that is drawn can take the place of the one that drew it. -->
  <div
    class={["cards", { pointed: pointer === "hand" }]}
    {@attach guardTaps(() => `${turn} ${deckCount}`)}
  >
    {#if table.seat === null}
      <HiddenHand count={handCount} name={nth(table.players, active).name} />
    {:else}
      <Hand {table} seat={table.seat} {controls} />
    {/if}
  </div>
  {#if table.seat !== null && !table.replay}
    <div class="buttons" {@attach guardTaps(() => `${turn} ${declared}`)}>
      <Orders {controls} {pointer} />
    </div>
  {/if}
</div>

<style>
  .cockpit {
    --gutter: 5px;
    --places: repeat(2, minmax(0, 1fr)) / repeat(3, minmax(0, 1fr));
    display: grid;
    grid-template:
      "dials window" auto "cards cards" clamp(132px, 50cqh - 115px, 34cqh)
      "buttons buttons" auto / auto minmax(0, 1fr);
    gap: var(--gutter) 8px;
    padding: 6px 6px 8px;
    font-size: 12px;
    background:
      radial-gradient(circle, #8b8f84 1.2px, #0008 2px, transparent 2.8px) 0 0 /
        28px 7px repeat-x,
      linear-gradient(#333c37, #1c2320 30%, #141917);
    border-top: 3px solid var(--brass-deep);
  }
  .dials {
    display: grid;
    grid-area: dials;
  }
  .window {
    display: grid;
    grid-area: window;
    gap: 6px;
    align-content: center;
  }
  .cards {
    grid-area: cards;
    border-radius: 12px;
  }
  .buttons {
    grid-area: buttons;
  }
  .piles {
    display: none;
    color: #c3cdc6;
    font-size: 0.85em;
    text-align: center;
  }
  @container table (max-height: 559px) {
    .cockpit {
      --gutter: 4px;
      --key: 38px;
      --small-dial: 32px;
      --readout: 3.6em;
      padding: 3px 4px;
    }
  }
  @container table (min-width: 700px) and (min-height: 520px) {
    .cockpit {
      --places: minmax(0, 1fr) / repeat(6, minmax(0, 1fr));
      grid-template-rows: auto clamp(156px, 18cqh, 200px) auto;
    }
  }
  .watching {
    --places: 1fr / repeat(6, minmax(0, 1fr));
    grid-template-rows: auto 76px 0;
  }
  @container table (min-width: 1000px) and (min-height: 520px) {
    .cockpit {
      --gutter: 8px;
      --places: minmax(0, 1fr) / repeat(6, minmax(0, 1fr));
      grid-template:
        "dials cards window" 1fr "dials cards buttons" auto / auto minmax(
          0,
          1250px
        )
        clamp(210px, 17cqw, 290px);
      gap: 8px 18px;
      justify-content: center;
      height: clamp(250px, 18.6cqw, 330px);
      padding: 22px 20px 20px;
      font-size: clamp(13px, 1.05cqw, 16px);
      background-position:
        0 4px,
        0 0;
    }
    .piles {
      display: block;
    }
  }
  @container table (min-aspect-ratio: 3 / 2) and (max-height: 519px) {
    .cockpit {
      grid-template-rows: auto minmax(0, 1fr) auto;
      height: 100%;
      border-top: 0;
    }
  }
</style>
