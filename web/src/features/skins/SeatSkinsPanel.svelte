<!-- @component Sends the host this seat's selected skins. A browser wallet is prompted only after a click. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { ChainConfig } from "../../../../host/protocol/page-config.ts";
  import type { Skin } from "../../../../host/protocol/room-view.ts";
  import type { FeatureProps } from "../../session/room-props.ts";
  import { ownPlayer } from "../../session/room-view.ts";
  import Icon from "../../ui/Icon.svelte";
  import { shortAddress } from "../wallet/address.ts";
  import { walletConnection } from "../wallet/connection.svelte.ts";
  import { unlinkedSeat } from "../wallet/link-seat.ts";
  import LinkedWallet from "../wallet/LinkedWallet.svelte";
  import { onceStarted } from "../wallet/once-started.ts";
  import { Task } from "../wallet/task.svelte.ts";
  import TaskStatus from "../wallet/TaskStatus.svelte";
  import { selectedSkins, selectionOn } from "./skin-selection.svelte.ts";
  import { linkPracticeWallet, wearSelectedSkins } from "./wear-skins.ts";

  interface Props extends FeatureProps {
    chain: ChainConfig;
  }

  const { room, request, context, chain }: Props = $props();

  const task = new Task();
  const connection = $derived(walletConnection(chain, context.seatOrdinal));
  const linked = $derived(room.you.wallet);
  const selection = $derived(selectionOn(chain));
  const worn = $derived(ownPlayer(room)?.skins ?? []);
  const wanted = $derived(idsOf(selectedSkins(chain, linked ?? "")));

  function idsOf(skins: Skin[]): string {
    return skins.map(({ tokenId }) => tokenId).join();
  }

  function wear(): void {
    void task.run("Putting on your skins…", () =>
      onceStarted(() => wearSelectedSkins(connection, request, () => room)),
    );
  }

  onMount(() => {
    if (linked || !selection?.practice || room.phase === "starting") return;
    if (unlinkedSeat.read() === room.you.id) return;
    void task.run("Putting on your skins…", () =>
      onceStarted(() =>
        linkPracticeWallet({ room, request, context }, connection),
      ),
    );
  });

  $effect(() => {
    if (linked && wanted !== untrack(() => idsOf(worn))) untrack(wear);
  });
</script>

{#snippet outcome()}
  {#if worn.length > 0}
    <ul class="plain-list row" aria-label="Wearing">
      {#each worn as { tokenId, name } (tokenId)}
        <li class="tag"><Icon name="check" size={14} /> <bdi>{name}</bdi></li>
      {/each}
    </ul>
  {:else if selection && selection.address !== linked}
    <p class="hint">
      Your skins are in {shortAddress(selection.address)}. Link that wallet to
      wear them.
    </p>
  {/if}
{/snippet}

<section class="stack" aria-labelledby="your-skins">
  <h2 id="your-skins">Your skins</h2>
  <!-- Where items are owned, the loadout's panel already links a wallet. -->
  {#if room.items?.source === "owned"}
    {@render outcome()}
  {:else if linked || !task.doing}
    <LinkedWallet
      {room}
      {request}
      {context}
      {connection}
      invitation="Link your wallet so that the table sees them, or play without."
    >
      {@render outcome()}
    </LinkedWallet>
  {/if}
  <TaskStatus {task} />
  {#if task.problem && linked}
    <button class="button" onclick={wear}>Try again</button>
  {/if}
</section>

<style>
  /* Refines the global .tag */
  h2 {
    font-size: var(--text-l);
  }

  .tag {
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
