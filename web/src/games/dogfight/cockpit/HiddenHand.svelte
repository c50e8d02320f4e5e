<!-- @component What a spectator sees of a hand: the backs of its cards. -->
<script lang="ts">
  import Glyph from "../art/Glyph.svelte";

  const { count, name }: { count: number; name: string } = $props();
</script>

<div class="backs" role="img" aria-label="{name} holds {count} hidden cards">
  {#each { length: count }, index (index)}
    <span><Glyph name="formation" /></span>
  {/each}
</div>

<style>
  .backs {
    display: grid;
    grid-template: var(--places);
    gap: var(--gutter);
    height: 100%;
  }
  span {
    --glyph: 40px;
    --glyph-line: 1.3;
    display: grid;
    place-items: center;
    color: var(--brass);
    background:
      repeating-conic-gradient(#ffffff0d 0 10deg, transparent 0 20deg), #1b3558;
    border: 3px solid var(--paper-shade);
    border-radius: 10px;
    outline: 1px solid var(--brass-deep);
    outline-offset: -8px;
  }
</style>
