<!-- @component Reads the catalogue for a page, or says why there is none to show. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import MessagePage from "../layout/MessagePage.svelte";
  import {
    openCatalogue,
    type CatalogueCache,
  } from "../../features/collection/catalogue-cache.svelte.ts";

  const { children }: { children: Snippet<[CatalogueCache]> } = $props();

  /** Undefined while it is being read. */
  let catalogue = $state.raw<
    CatalogueCache | null | "starting" | "unreachable"
  >();

  async function open(): Promise<void> {
    catalogue = undefined;
    catalogue = await openCatalogue(() => (catalogue = "starting")).catch(
      () => "unreachable" as const,
    );
  }

  void open();
</script>

{#if catalogue === undefined}
  <MessagePage title="Opening the collection" waiting />
{:else if catalogue === "starting"}
  <MessagePage
    title="The practice chain is still starting"
    text="The collection opens by itself when it is ready. Casual games go on as usual."
    waiting
  />
{:else if catalogue === null}
  <MessagePage
    title="This Parlour has no chain"
    text="Cards live on a chain, and this copy of the page was set up without one. Every game can still be played, with no wallet."
  />
{:else if catalogue === "unreachable"}
  <MessagePage
    title="The chain is not answering"
    text="Nothing that anyone owns is lost: the cards just cannot be read right now. Casual games go on as usual."
  >
    <button class="button primary" onclick={open}>Try again</button>
  </MessagePage>
{:else}
  {@render children(catalogue)}
{/if}
