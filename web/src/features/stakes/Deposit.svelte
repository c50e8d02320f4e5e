<!-- @component The terms as this page drew them up, who has paid, and this seat's deposit. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { isFunded } from "../../../../host/chain/stakes/escrow.ts";
  import { hasArbiter } from "../../../../host/chain/stakes/terms.ts";
  import { getGames } from "../../catalog/catalog.ts";
  import { toastIfRefused } from "../../session/requests.ts";
  import type { FeatureProps } from "../../session/room-props.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { isBusy } from "../transactions/entry.ts";
  import ChainTrouble from "../wallet/ChainTrouble.svelte";
  import { canStore, NO_STORAGE } from "../wallet/storage-check.ts";
  import DepositList from "./DepositList.svelte";
  import EarlierStakes from "./EarlierStakes.svelte";
  import { describeStatus, formatDuration } from "./labels.ts";
  import { openStake } from "./seat-stake.ts";
  import type { Stake } from "./stake.svelte.ts";
  import { showStake } from "./stake-store.svelte.ts";
  import StakeBalance from "./StakeBalance.svelte";
  import StakeProgress from "./StakeProgress.svelte";
  import StepButton from "./StepButton.svelte";
  import TermsList from "./TermsList.svelte";

  interface Props extends FeatureProps {
    proposer: string;
    confirmations: number;
  }

  const { room, request, context, proposer, confirmations }: Props = $props();
  const games = getGames();
  let stake = $state.raw<Stake>();
  let problem = $state<string>();
  let reading = $state(true);
  const escrow = $derived(stake?.escrow);
  const status = $derived(stake?.status);
  const funded = $derived(Boolean(escrow && isFunded(escrow)));
  /** Backing out now could leave a deposit locked in a match that is never played. */
  const mayHavePaid = $derived(isBusy(stake?.progress ?? null));
  const statusText = $derived.by(() => {
    if (!stake || !escrow || !status) return "Reading the chain…";
    if (!funded) return describeStatus(stake, escrow, status);
    return confirmations > 1
      ? `Everyone has deposited. Play starts when the deposits are ${confirmations} blocks deep.`
      : "Everyone has deposited. Play is starting.";
  });

  onMount(async () => {
    const opened = await openStake(room, context, games);
    if (opened.ok) stake = opened.value;
    else problem = opened.problem;
  });
  showStake(() => stake);
</script>

{#snippet backOut()}
  <button class="button" onclick={() => toastIfRefused(request("unready", {}))}>
    Back out
  </button>
{/snippet}

{#if problem}
  <p class="problem" role="alert">{problem} Do not deposit.</p>
  {@render backOut()}
{:else}
  <p role="status">{statusText}</p>
  <button
    class={["button", { primary: status?.step === "deposit" }]}
    onclick={() => (reading = true)}
  >
    See the terms
  </button>
{/if}

{#if stake && reading && !funded}
  {const shown = $derived(stake)}
  {const { agreement, names } = $derived(shown.receipt)}
  {const { terms } = $derived(agreement)}
  <Dialog
    title={context.config.chain?.practice
      ? "The terms, in play money"
      : "The terms"}
    onclose={() => (reading = false)}
  >
    <div class="stack">
      <DepositList
        players={terms.players}
        {names}
        deposited={escrow?.deposited}
      />
      {#if !canStore()}<p class="note">
          {NO_STORAGE} Save it as a file first.
        </p>{/if}
      <EarlierStakes
        chain={context.config.chain}
        player={shown.player}
        except={(other) => other === shown}
      />
      <TermsList
        appeals={shown.hasAppeals}
        stake={terms.stake}
        chainId={agreement.chainId}
        arbiter={hasArbiter(terms) ? terms.arbiter : null}
        {proposer}
        {terms}
      />
    </div>
    {#snippet actions()}
      <div class="foot stack">
        <div class="aside">
          <p class="hint">
            {#if status?.step !== "deposit"}{statusText}{:else}
              <StakeBalance stake={shown} />
            {/if}
            {#if escrow && status?.until}Deposits close in {formatDuration(
                status.until - escrow.now,
              )}.{/if}
          </p>
          <button class="button small" onclick={() => shown.download()}>
            <Icon name="download" /> Save the receipt
          </button>
        </div>
        <StakeProgress stake={shown} />
        {#if shown.connection}<ChainTrouble live={shown.connection.live} />{/if}
        {#if status?.step === "deposit"}
          <div class="row">
            {#if !mayHavePaid}{@render backOut()}{/if}
            <StepButton stake={shown} step="deposit" primary />
          </div>
        {/if}
      </div>
    {/snippet}
  </Dialog>
{/if}

<style>
  /* Refines the global .row */
  .foot {
    gap: var(--space-2);
    width: 100%;
  }

  .aside {
    display: flex;
    gap: var(--space-2);
    align-items: center;
  }

  .aside p {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .foot .row > :global(*) {
    flex: 1 1 auto;
  }
</style>
