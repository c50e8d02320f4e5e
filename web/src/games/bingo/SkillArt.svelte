<!-- @component A mascot in its frame: still when common, animated when rare, in full effect when legendary. -->
<script lang="ts">
  import { isSkill } from "../../../../host/games/bingo/public.ts";
  import { MASCOT_LOOKS } from "./mascot-looks.ts";
  import Mascot from "./Mascot.svelte";

  const { effect, rarity }: { effect: string; rarity: string | null } =
    $props();
  const rare = $derived(rarity === "rare");
  const legendary = $derived(rarity === "legendary");
</script>

{#if isSkill(effect)}
  {const { glow, shade } = $derived(MASCOT_LOOKS[effect])}
  <span class={["frame", { rare, legendary }]}>
    <span class="stage" style:--glow={glow} style:--shade={shade}>
      <Mascot skill={effect} lively={rare || legendary} />
    </span>
  </span>
{/if}

<style>
  .frame {
    position: relative;
    display: grid;
    width: 100%;
    aspect-ratio: 1;
    overflow: hidden;
    background: var(--paper-shade);
    border-radius: 16%;
  }

  .stage {
    position: absolute;
    inset: 4.5%;
    overflow: hidden;
    background: radial-gradient(var(--glow) 15%, var(--shade) 95%);
    border-radius: 13%;
    box-shadow: 0 0 0 1px #2a201899;
  }

  .rare {
    background: linear-gradient(135deg, #f6d98e, #b98a35, #fff3c9, #b98a35);
  }

  .legendary::before,
  .legendary .stage::before {
    position: absolute;
    inset: -25%;
    content: "";
    background: conic-gradient(
      #ff7ba0,
      #f6d98e,
      #6fe09c,
      #7cbcf7,
      #cf8cf0,
      #ff7ba0
    );
    animation: turn 4s linear infinite;
  }

  .legendary .stage::before {
    background: repeating-conic-gradient(#fff5 0 12deg, #fff0 0 24deg);
    animation-duration: 20s;
  }

  :is(.rare, .legendary)::after {
    position: absolute;
    inset: 0;
    content: "";
    background: linear-gradient(110deg, #fff0 35%, #fff8 50%, #fff0 65%);
    translate: -100%;
    animation: sheen 3.2s ease-in-out infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @keyframes sheen {
    50%,
    100% {
      translate: 100%;
    }
  }
</style>
