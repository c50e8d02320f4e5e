<!-- @component A picture and a sentence in the place of a list that has nothing in it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  const { children }: { children: Snippet } = $props();
</script>

<div class="panel">{@render children()}</div>

<style>
  div {
    display: grid;
    gap: var(--space-4);
    justify-items: center;
    padding: var(--space-6) var(--space-4);
    text-align: center;
  }
</style>
