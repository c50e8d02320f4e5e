<script lang="ts">
  import type { Snippet } from "svelte";
  import { readReceipt } from "../../../../host/chain/stakes/receipt.ts";
  import { LIMITS } from "../../../../host/protocol/limits.ts";
  import type { PageConfig } from "../../../../host/protocol/page-config.ts";
  import { getGames } from "../../catalog/catalog.ts";
  import { readJsonFile } from "../../platform/files.ts";
  import EmptyList from "../../ui/EmptyList.svelte";
  import FileButton from "../../ui/FileButton.svelte";
  import ChainTrouble from "../wallet/ChainTrouble.svelte";
  import ConnectDialog from "../wallet/ConnectDialog.svelte";
  import { walletConnection } from "../wallet/connection.svelte.ts";
  import { walletPresence } from "../wallet/presence.svelte.ts";
  import ChipsIcon from "./ChipsIcon.svelte";
  import { stakeStore } from "./stake-store.svelte.ts";
  import StakeListItem from "./StakeListItem.svelte";
  import StakeSearch from "./StakeSearch.svelte";

  interface Props {
    config: PageConfig;
    /** Lists stakes of another kind. */
    others: Snippet;
    hasOthers: boolean;
  }

  const { config, others, hasOthers }: Props = $props();
  // svelte-ignore state_referenced_locally
  const store = stakeStore(config.chain, getGames());
  const connection = $derived(
    config.chain && walletConnection(config.chain, walletPresence.account),
  );
  const address = $derived(connection?.wallet?.address);
  let connecting = $state(false);
  let problem = $state<string | null>(null);

  async function open(file: File): Promise<void> {
    const data = await readJsonFile(file, "receipt", LIMITS.proofFileBytes);
    const receipt = data.ok ? readReceipt(data.value) : data;
    problem = receipt.ok ? null : receipt.problem;
    if (data.ok && receipt.ok)
      store.import(receipt.value, (data.value as { proof?: unknown }).proof);
  }
</script>

<div class="stack">
  <div class="top row">
    <p class="hint">
      From the receipts in this browser and from the chain. A refund needs no
      host.
    </p>
    <div class="row">
      {#if connection && !address}
        <button class="button primary" onclick={() => (connecting = true)}>
          Find my stakes
        </button>
      {/if}
      <FileButton label="Open a receipt" onfile={open} />
    </div>
  </div>
  {#if connection}
    <ChainTrouble live={connection.live} />
    {#if address}<StakeSearch chain={connection.chain} {address} />{/if}
    {#if connecting}
      <ConnectDialog {connection} onclose={() => (connecting = false)}>
        The page looks on the chain for its deposits. Nothing is signed or
        spent.
      </ConnectDialog>
    {/if}
  {/if}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  {@render others()}
  {#if store.stakes.length === 0 && !hasOthers}
    <EmptyList>
      <ChipsIcon size={120} />
      <p>
        {#if address && store.searches[address] === "done"}
          No stakes in this browser, and none on the chain for this wallet.
        {:else}
          No stakes in this browser. Those made in another are found from the
          wallet that paid, or from a receipt.
        {/if}
      </p>
    </EmptyList>
  {:else}
    <div class="cards">
      {#each store.stakes as stake (stake.key)}
        <StakeListItem {stake} {config} onforget={() => store.forget(stake)} />
      {/each}
    </div>
  {/if}
</div>

<style>
  .top {
    justify-content: space-between;
  }

  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr));
    gap: var(--space-3);
    align-items: start;
  }
</style>
