<script lang="ts">
  import MessagePage from "../frame/MessagePage.svelte";
  import { LINKS } from "../route.svelte.ts";
  import ItemSheet from "./ItemSheet.svelte";
  import WithStock from "./WithStock.svelte";

  const { tokenId }: { tokenId: string } = $props();
</script>

<WithStock>
  {#snippet children(stock)}
    {const item = $derived(
      stock.listings.find((listing) => listing.tokenId === tokenId),
    )}
    {#if item}
      <ItemSheet {stock} {item} />
    {:else}
      <MessagePage
        title="There is no such card"
        text="The cards here are numbered 1 to {stock.listings.length}."
      >
        <a class="button primary" href={LINKS.collection}>See the catalogue</a>
      </MessagePage>
    {/if}
  {/snippet}
</WithStock>
