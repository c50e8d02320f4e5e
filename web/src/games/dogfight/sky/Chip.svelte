<script lang="ts">
  import Glyph from "../art/Glyph.svelte";
  import type { Badge } from "./badges.ts";

  const { badge }: { badge: Badge } = $props();
</script>

<span class="chip {badge.tone}">
  <Glyph name={badge.glyph} />
  <span class="name" aria-hidden="true">{badge.name}</span>
  {#if badge.top}<span class="figures">
      <b>{badge.top}</b>
      {badge.bottom}
    </span>{/if}
</span>

<style>
  .chip {
    --glyph: 1.3em;
    display: inline-flex;
    gap: 0.15em;
    align-items: center;
    justify-content: center;
    min-width: max(26px, 2.2em);
    height: max(26px, 2.2em);
    padding: 0 0.3em;
    color: #fff;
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
  .figures {
    display: grid;
    font-size: max(9px, 0.72em);
    line-height: 1.1;
    text-align: left;
    white-space: nowrap;
  }
  b {
    font-size: 1.15em;
  }
  .name {
    display: none;
    margin: 0 0.25em 0 0.1em;
    font-size: 0.8em;
    font-weight: 650;
  }
  @container table (min-width: 1000px) and (min-height: 520px) {
    .name {
      display: inline;
    }
  }
  @keyframes pop {
    from {
      scale: 0.3;
    }
  }
</style>
