<script lang="ts">
  import Icon from "../ui/Icon.svelte";
  import { coins } from "../wallet/coins.ts";
  import Binder from "./Binder.svelte";
  import Pocket from "./Pocket.svelte";
  import type { Stock } from "./stock.svelte.ts";
  import { OBSTACLES, obstacleTo } from "./wording.ts";

  const { stock }: { stock: Stock } = $props();
</script>

{#if stock.paused}
  <p class="note"><Icon name="pause" /> {OBSTACLES.paused.reason}</p>
{/if}
<Binder items={stock.listings}>
  {#snippet pocket(item)}
    <Pocket
      {item}
      caption={obstacleTo(item, false)?.label ??
        coins(item.price ?? 0n, stock.chain.id)}
      copies={stock.own?.[item.tokenId] ?? 0n}
      missing={false}
    />
  {/snippet}
  {#snippet empty()}
    <h2>No cards yet</h2>
    <p>Nothing has been registered on this chain.</p>
  {/snippet}
</Binder>
