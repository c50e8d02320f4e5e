<!-- @component One choice for each slot, from what the connected wallet owns. -->
<script lang="ts">
  import type { SkinSlot } from "../../../../host/chain/item.ts";
  import { STILL_STARTING } from "../../../../host/chain/rpc.ts";
  import {
    type CatalogueCache,
    openCatalogue,
  } from "../../features/collection/catalogue-cache.svelte.ts";
  import ItemArt from "../../features/collection/ItemArt.svelte";
  import WalletSummary from "../../features/collection/WalletSummary.svelte";
  import {
    dropLostSkins,
    selectSkin,
  } from "../../features/skins/select-skin.ts";
  import {
    saveSelection,
    selectedSkins,
    selectionOn,
  } from "../../features/skins/skin-selection.svelte.ts";
  import { SLOTS } from "../../features/skins/slots.ts";
  import { shortAddress } from "../../features/wallet/address.ts";
  import { LINKS } from "../../platform/links.ts";
  import OptionTile from "../../ui/OptionTile.svelte";
  import SkinPreview from "./SkinPreview.svelte";

  let isChainStarting = $state(false);

  async function open(): Promise<CatalogueCache | null> {
    const catalogue = await openCatalogue(() => (isChainStarting = true));
    if (catalogue) await dropLostSkins(catalogue.connection);
    return catalogue;
  }

  let opening = $state(open());
</script>

{#snippet choices(catalogue: CatalogueCache, slot: SkinSlot, address: string)}
  {const chosen = $derived(
    selectedSkins(catalogue.chain, address).find((skin) => skin.slot === slot),
  )}
  {const items = $derived(
    catalogue.items.filter((item) => item.slot === slot && item.active),
  )}
  <fieldset class="stack">
    <legend>
      <b>{SLOTS[slot].title}</b>
      <span class="hint">{SLOTS[slot].seen}</span>
    </legend>
    <OptionTile
      type="radio"
      name={slot}
      label="None"
      checked={!chosen}
      onchange={() => selectSkin(catalogue.connection, slot, null)}
    />
    {#each items as item (item.tokenId)}
      {#if catalogue.own?.[item.tokenId]}
        <OptionTile
          type="radio"
          name={slot}
          label={item.name}
          hint={item.description}
          checked={chosen?.tokenId === item.tokenId}
          onchange={() => selectSkin(catalogue.connection, slot, item)}
        >
          <ItemArt {item} />
        </OptionTile>
      {:else}
        <a class="unowned" href={LINKS.item(item.tokenId)}>
          <span><ItemArt {item} /></span>
          <span>Get <bdi>{item.name}</bdi></span>
        </a>
      {/if}
    {/each}
  </fieldset>
{/snippet}

{#await opening}
  <p class="hint" role="status">
    {isChainStarting
      ? `${STILL_STARTING} Waiting for it…`
      : "Opening the wardrobe…"}
  </p>
{:then catalogue}
  {#if catalogue}
    {const { address, chain } = $derived(catalogue)}
    {const selection = $derived(selectionOn(chain))}
    <div class="row"><WalletSummary {catalogue} primary /></div>
    {#if selection && selection.address !== address}
      <div class="row">
        <p class="hint">
          Your chosen skins are in {shortAddress(selection.address)}.
        </p>
        <button
          class="button small"
          onclick={() => saveSelection(chain, { ...selection, skins: [] })}
        >
          Take them off
        </button>
      </div>
    {/if}
    {#if address && catalogue.own}
      <div class="picker">
        <SkinPreview skins={selectedSkins(chain, address)} />
        <div class="slots">
          {#each Object.keys(SLOTS) as SkinSlot[] as slot (slot)}
            {@render choices(catalogue, slot, address)}
          {/each}
        </div>
      </div>
    {/if}
  {/if}
{:catch}
  <div class="row">
    <p class="problem" role="alert">
      The chain is not answering, so your skins cannot be listed.
    </p>
    <button class="button small" onclick={() => (opening = open())}>
      Try again
    </button>
  </div>
{/await}

<style>
  .picker {
    display: grid;
    gap: var(--space-5) var(--space-6);
    align-items: start;
  }

  .slots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: var(--space-5);
  }

  fieldset {
    gap: var(--space-2);
  }

  legend {
    display: grid;
    margin-bottom: var(--space-2);
    padding: 0;
  }

  .unowned {
    display: grid;
    grid-template-columns: 44px minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
    padding: 6px var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
    border: 1px dashed var(--line);
    border-radius: var(--radius-m);
  }

  .unowned > :first-child {
    opacity: 0.45;
  }

  @media (min-width: 760px) {
    .picker {
      grid-template-columns: 19rem minmax(0, 1fr);
    }
  }
</style>
