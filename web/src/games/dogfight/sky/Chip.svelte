<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import type { Badge } from "./badges.ts";

  interface Props {
    badge: Badge;
    /** Among many, on a small table, it shrinks to the least height of a tap target (24 px). */
    packed?: boolean;
  }

  const { badge, packed = false }: Props = $props();
</script>

<span class={["chip", badge.tone, { packed }]}>
  <span class="mark"><Glyph name={badge.glyph} /></span>
  <span class="words">
    <b>{badge.name}</b>
    <span class="figures">
      {badge.figures}
      {#if badge.turns}
        <Glyph name="hourglass" />{badge.turns}
        <span class="visually-hidden">
          {badge.turns === 1 ? "turn" : "turns"} left
        </span>
      {/if}
    </span>
  </span>
</span>

<style>
  .chip {
    display: inline-flex;
    gap: 0.25em;
    align-items: center;
    padding: 1px 0.3em;
    color: #fff;
    font-size: max(11px, 0.85em);
    line-height: 1.15;
    text-align: left;
    white-space: nowrap;
    background: #1d2a3d;
    border: 1px solid #ffffff70;
    border-radius: 0.5em;
    box-shadow: var(--shadow-low);
    animation: pop var(--steady) var(--ease-pop);
  }
  .harm {
    background: #86211c;
  }
  .help {
    background: #17553a;
  }
  .mark {
    --glyph: 1.5em;
    display: flex;
  }
  .words {
    display: grid;
  }
  .figures {
    --glyph: 1em;
    display: flex;
    align-items: center;
  }
  .figures :global(svg) {
    margin-left: 0.25em;
  }
  @container table (max-width: 699px) {
    .mark {
      display: none;
    }
  }
  @container table (width < 700px) or (height < 520px) {
    .packed {
      flex: 1;
      min-width: 0;
      padding: 0 1px;
      line-height: 1;
    }
    .packed .mark {
      display: none;
    }
    .packed b {
      min-width: 0;
      overflow-x: clip;
      letter-spacing: -0.03em;
      text-overflow: ellipsis;
    }
  }
  @media (forced-colors: active) {
    .harm {
      border-style: dashed;
    }
  }
  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
