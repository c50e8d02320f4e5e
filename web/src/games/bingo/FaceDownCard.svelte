<!-- @component A rival's card as the table sees it: the lit letters, and nothing else. -->
<script lang="ts">
  import { CELLS } from "../../../../host/games/bingo/public.ts";
  import Sheet from "./Sheet.svelte";

  const { lines }: { lines: number } = $props();
</script>

<Sheet {lines}>
  <div aria-hidden="true">
    {#each CELLS as cell (cell)}<span></span>{/each}
  </div>
</Sheet>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 1.2cqw;
    height: 100%;
  }

  span {
    background: repeating-linear-gradient(
      45deg,
      #b79f7455 0 1cqw,
      #b79f7422 0 2.4cqw
    );
    border: 1px solid #b79f74;
    border-radius: 10%;
  }
</style>
