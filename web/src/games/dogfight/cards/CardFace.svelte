<!-- @component A card that fills its box. In a short box it drops its picture for a small icon. -->
<script lang="ts">
  import {
    type CardId,
    CARDS,
    cardText,
  } from "../../../../../host/games/dogfight/public.ts";
  import Glyph from "../art/Glyph.svelte";
  import { CARD_GLYPHS } from "../art/glyphs.ts";
  import { KIND_LOOKS } from "../art/kinds.ts";

  interface Props {
    card: CardId;
    /** What it would do if played now, in a word or two. */
    forecast?: string | undefined;
    /** Why it cannot be played now, in a word or two. */
    ruledOut?: string | undefined;
  }

  const { card, forecast, ruledOut }: Props = $props();
  const { name, kind, cost } = $derived(CARDS[card]);
  const text = $derived(cardText(card));
</script>

<span class="box">
  <span
    class={["card", { out: ruledOut }]}
    style:--kind={KIND_LOOKS[kind].colour}
  >
    <span class="head">
      <span class={["name", { long: name.length > 13 }]}>{name}</span>
      <span class="cost">
        <span class="visually-hidden">costs</span>
        {cost}
      </span>
    </span>
    <span class="picture"><Glyph name={CARD_GLYPHS[card]} /></span>
    <span class={["text", { brief: text.join().length < 30 }]}>
      {#each text as sentence (sentence)}<span>{`${sentence} `}</span>{/each}
    </span>
    <span class="foot">
      <Glyph name={kind} />
      <span class="kind">{KIND_LOOKS[kind].name}</span>
      {#if ruledOut || forecast}<b>{ruledOut ?? forecast}</b>{/if}
    </span>
  </span>
</span>

<style>
  .box {
    display: block;
    width: 100%;
    height: 100%;
    container: card / size;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: hidden;
    color: var(--ink);
    font-size: 11px;
    line-height: 1.15;
    text-align: center;
    background: linear-gradient(var(--paper-bright), var(--paper));
    border: 2px solid var(--kind);
    border-radius: 8px;
    box-shadow: var(--shadow-low);
  }
  .head {
    display: flex;
    flex-direction: row-reverse;
    gap: 2px;
    align-items: center;
    padding: 1px 2px 2px;
    color: #fff;
    background: var(--kind);
  }
  .name {
    flex: 1;
    font: 700 11.5px / 1 var(--font-display);
  }
  .cost {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.4em;
    height: 1.4em;
    color: var(--ink);
    font: 800 14px / 1 var(--font-text);
    background: radial-gradient(circle at 35% 30%, #fff3c9, var(--brass) 70%);
    border-radius: 50%;
    box-shadow: 0 1px 2px #0008;
  }
  .picture {
    --glyph: 46px;
    position: absolute;
    right: 2px;
    bottom: 14px;
    color: var(--kind);
    opacity: 0.12;
  }
  .text {
    position: relative;
    display: grid;
    flex: 1;
    place-content: center;
    min-height: 0;
    padding: 0 3px;
    font-weight: 560;
    text-wrap: balance;
  }
  .brief {
    font-size: 1.14em;
    font-weight: 620;
  }
  .foot {
    display: flex;
    gap: 3px;
    align-items: center;
    padding: 1px 4px;
    color: var(--kind);
    font-size: 10px;
    font-weight: 700;
    white-space: nowrap;
    background: var(--paper-shade);
  }
  b {
    margin-left: auto;
  }
  .out {
    background: #c4bdac;
    border-color: #55524b;
  }
  .out .head {
    background: linear-gradient(#4a4843b3 0 0), var(--kind);
  }
  .out .cost {
    background: #c4bdac;
  }
  .out .picture {
    filter: grayscale(0.85);
  }
  .out .foot {
    color: var(--brass-bright);
    background: #2b2a27;
  }
  .out .kind {
    display: none;
  }

  /* The lowest or narrowest card still holds a name on one line and the longest text on three. */
  @container card (max-height: 84px) or ((max-width: 108px) and (max-height: 149px)) {
    .card {
      border-width: 1px;
    }
    .head {
      gap: 1px;
      padding: 0 1px 1px;
    }
    .cost {
      width: 15px;
      height: 15px;
      font-size: 12px;
    }
    .name {
      font-size: 11px;
      white-space: nowrap;
    }
    .long {
      font-size: 10px;
      letter-spacing: -0.03em;
      word-spacing: 0.12em;
    }
    .text {
      display: block;
      flex: none;
      margin-block: auto;
      padding: 0 1px;
      font-size: 11px;
      line-height: 1.05;
    }
    .foot {
      padding-block: 0;
      line-height: 1.1;
    }
  }
  @container card (min-height: 108px) {
    .card {
      font-size: 12.5px;
    }
  }
  @media (forced-colors: active) {
    .out {
      color: GrayText;
      border-style: dashed;
    }
    .cost {
      outline: 1px solid;
    }
  }
  @container card (min-height: 150px) and (max-width: 125px) {
    .kind:has(+ b) {
      display: none;
    }
  }
  @container card (min-height: 150px) {
    .card {
      font-size: clamp(11px, min(9.2cqw, 6.6cqh), 15px);
      line-height: 1.2;
      border-width: 3px;
      border-radius: 12px;
    }
    .head {
      min-height: 17cqh;
      padding: 0 4px 2px 3px;
    }
    .name {
      font-size: clamp(9px, 10.2cqw, 18px);
    }
    .cost {
      font-size: clamp(12px, 13cqw, 21px);
    }
    .picture {
      --glyph: 25cqh;
      --glyph-line: 1.4;
      position: static;
      display: grid;
      flex: none;
      place-items: center;
      height: 34cqh;
      color: #fff6dc;
      opacity: 1;
      background:
        radial-gradient(circle, transparent 20%, #0007),
        repeating-conic-gradient(#ffffff1c 0 10deg, transparent 0 20deg),
        linear-gradient(#ffc87838 0 0), var(--kind);
    }
    .picture :global(svg) {
      filter: drop-shadow(0 2px 1px #0008);
    }
    .text {
      padding: 0 6px;
    }
    .foot {
      padding: 3px 6px;
      font-size: clamp(10px, 8.3cqw, 13px);
    }
  }
</style>
