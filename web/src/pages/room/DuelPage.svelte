<!-- @component A staked duel's table with no room round it: from what this browser stored, and the chain. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { DUEL_GAME } from "../../../../host/games/bingo-duel/public.ts";
  import { duelStore } from "../../features/duels/duel-store.svelte.ts";
  import { wasPlayed } from "../../features/duels/facts.ts";
  import {
    describeEnding,
    describeResigning,
    DUEL_TITLE,
  } from "../../features/duels/wording.ts";
  import WalletSlot from "../../features/wallet-panel/WalletSlot.svelte";
  import { LINKS } from "../../platform/links.ts";
  import { isMyTurn } from "../../session/own-turn.ts";
  import { play } from "../../table-kit/sound.ts";
  import { focusHeading } from "../../ui/focus-heading.ts";
  import Icon from "../../ui/Icon.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Lazy from "../../ui/Lazy.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import MessagePage from "../layout/MessagePage.svelte";
  import SoundButton from "../layout/SoundButton.svelte";
  import WithScreens from "../layout/WithScreens.svelte";
  import DuelTable from "./DuelTable.svelte";
  import ResignDialog from "./ResignDialog.svelte";

  interface Props {
    name: string;
    /** Whether the room's page is still trying the host for the first time. */
    isDialling?: boolean;
  }

  /** A host that neither answers nor fails must not keep the chain from being offered. */
  const PATIENCE_MS = 5000;

  const { name, isDialling = false }: Props = $props();
  const store = duelStore();
  const duel = $derived(store.named(name));
  const myTurn = $derived(isMyTurn(duel ?? null));
  let isPatient = $state(true);
  let isResigning = $state(false);
  const host = $derived.by(() => {
    if (duel && store.hasRelay(duel)) return "online";
    return isDialling && isPatient ? "connecting" : "away";
  });

  onMount(() => {
    const wait = setTimeout(() => (isPatient = false), PATIENCE_MS);
    return () => clearTimeout(wait);
  });
  $effect(() => {
    if (myTurn) play("turn");
  });
</script>

<svelte:head>
  <title>{myTurn ? "● Your turn · " : ""}{DUEL_TITLE} · Parlour</title>
</svelte:head>

{#snippet myStakes()}
  <a class="button primary" href={LINKS.stakes}>My stakes</a>
{/snippet}

{#if !duel}
  {#await store.resume()}
    <MessagePage title="Opening your duel" waiting />
  {:then}
    <MessagePage
      title="That duel is not under way here"
      text="It is over, or it was played in another browser."
    >
      {@render myStakes()}
    </MessagePage>
  {:catch}
    <MessagePage
      title="Your duel could not be opened"
      text="This browser would not give what it stored. Reload to try again."
    />
  {/await}
{:else if !wasPlayed(duel.state)}
  {const { ending, isBackingOut } = $derived(duel.state)}
  <MessagePage
    title={ending || isBackingOut ? "Called off" : "Waiting for the deposits"}
    text={ending
      ? describeEnding(ending, duel.players)
      : "Until both have deposited, you can call it off."}
  >
    <p role="status" {@attach () => duel.show()}>
      <Lazy
        what="The stake"
        load={() => import("../../features/duels/DuelMoney.svelte")}
        props={{ facts: duel.state }}
      />
    </p>
    {#if !ending && !isBackingOut}
      <button class="button primary" onclick={() => duel.duelist.cancel()}>
        Call it off
      </button>
    {/if}
  </MessagePage>
{:else}
  <WithScreens id={DUEL_GAME}>
    {#snippet children(game, screens)}
      <div class="fixed-page">
        <TopBar>
          <a class="button quiet icon" href={LINKS.home} aria-label="Home">
            <Icon name="back" />
          </a>
          <h1 {@attach focusHeading}>{game.title}</h1>
          <WalletSlot place="room" />
          {#if !duel.state.ending}
            <IconButton
              icon="flag"
              label="Resign"
              onclick={() => (isResigning = true)}
            />
          {/if}
          <SoundButton />
        </TopBar>
        <main><DuelTable {duel} {screens} {host} actions={myStakes} /></main>
      </div>
    {/snippet}
  </WithScreens>
  {#if isResigning && !duel.state.ending}
    <ResignDialog
      verb="resign"
      onconfirm={() => duel.duelist.resign()}
      onclose={() => (isResigning = false)}
    >
      {describeResigning(duel.state)}
    </ResignDialog>
  {/if}
{/if}

<style>
  h1 {
    flex: 1;
    font-size: 1.05rem;
  }
</style>
