<!-- @component The inside of a party: one bar and one chat, over either its own page or one of its tables. -->
<script lang="ts">
  import WalletSlot from "../../features/wallet-panel/WalletSlot.svelte";
  import { onDestroy, untrack } from "svelte";
  import type { PartyView } from "../../../../host/protocol/party-view.ts";
  import { getGames } from "../../catalog/catalog.ts";
  import { profile } from "../../features/profile/profile.svelte.ts";
  import { getHosts } from "../../platform/hosts.ts";
  import { isStillIn } from "../../session/own-turn.ts";
  import type { RoomContext } from "../../session/room-props.ts";
  import { Countdown } from "../../table-kit/countdown.svelte.ts";
  import { setCovered } from "../../ui/covered.ts";
  import Dialog from "../../ui/Dialog.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import RulesDialog from "../layout/RulesDialog.svelte";
  import SoundButton from "../layout/SoundButton.svelte";
  import BarTitle from "../room/BarTitle.svelte";
  import ChatButton from "../room/chat/ChatButton.svelte";
  import ConnectionBanner from "../room/ConnectionBanner.svelte";
  import MissedGuestNote from "../room/lobby/MissedGuestNote.svelte";
  import MatchReminder from "../room/MatchReminder.svelte";
  import Hub from "./hub/Hub.svelte";
  import PartyMenu from "./hub/PartyMenu.svelte";
  import type { PartySession } from "./party-session.svelte.ts";
  import PartyTable from "./table/PartyTable.svelte";
  import { TableVisitor } from "./table/table-visitor.svelte.ts";

  interface Props {
    session: PartySession;
    party: PartyView;
    context: Omit<RoomContext, "seatOrdinal">;
  }

  const { session, party, context }: Props = $props();
  const { request, state: clientState } = $derived(session);
  const { round, you } = $derived(party);
  const games = getGames();
  const tables = untrack(
    () => new TableVisitor({ ...context, hosts: getHosts(), games }),
  );
  onDestroy(() => tables.leave());
  const { visit } = $derived(tables);
  const table = $derived(visit?.session.table ?? null);
  const title = $derived(
    visit ? games.titleOf(visit.session.room.game) : "Party",
  );
  let open = $state<"menu" | "rules" | "leaving" | null>(null);
  const onclose = (): void => void (open = null);

  const gathering = new Countdown(
    () => {
      const ms = round?.startsInMs ?? null;
      return ms === null
        ? null
        : {
            endsAt: session.heardAt + ms,
            maxMs: ms,
            revision: 0,
            heldMs: null,
          };
    },
    () => performance.now(),
  );

  function goTo(code: string): void {
    if (!round) return;
    const { name, avatar } =
      party.players.find(({ id }) => id === you.id) ?? profile();
    const ticket =
      you.seat?.code === code ? you.seat : { code, watcher: { name, avatar } };
    open = null;
    void tables.go(round.game, ticket);
  }

  // Once for each deal, so that someone who is out can come back here while their table plays on.
  const dealtTo = $derived(you.seat?.code);
  $effect(() => {
    if (dealtTo) untrack(() => goTo(dealtTo));
  });

  function leaveTable(giveUp: boolean): void {
    open = null;
    tables.leave(giveUp ? { giveUp } : undefined);
  }

  function askToLeaveTable(): void {
    const hasStake = visit?.seat && (!table || isStillIn(table, visit.screens));
    if (hasStake) open = "leaving";
    else leaveTable(false);
  }

  setCovered({ onCover: () => undefined, reminder });
</script>

{#snippet reminder(onclose: () => void)}
  {#if visit && table}<MatchReminder
      {table}
      screens={visit.screens}
      {onclose}
    />{/if}
{/snippet}

<svelte:window ononline={() => visit?.session.reconnect()} />

<div class="fixed-page">
  <TopBar>
    {#if visit}
      <IconButton
        icon="back"
        label="Back to the party"
        onclick={askToLeaveTable}
      />
    {:else}
      <IconButton icon="menu" label="Menu" onclick={() => (open = "menu")} />
    {/if}
    <BarTitle
      {title}
      route={(visit?.session.state ?? clientState).route}
      screenKey={visit}
    >
      {#if visit}
        · Round {round?.number}{visit.seat ? "" : " · Watching"}
      {:else}
        · {party.players.filter(({ online }) => online).length} here
      {/if}
    </BarTitle>
    {#if visit}
      <IconButton
        icon="help"
        label="How to play"
        onclick={() => (open = "rules")}
      />
    {/if}
    <WalletSlot place="room" />
    <SoundButton />
    <ChatButton
      room={party}
      {request}
      lines={clientState.chat}
      subscribe={session.subscribe}
    />
  </TopBar>
  <main>
    <ConnectionBanner
      clientState={visit?.session.state ?? clientState}
      room={visit?.session.room ?? null}
      onretry={visit?.session.reconnect ?? session.reconnect}
    />
    {#if clientState.missedGuest}
      <MissedGuestNote
        missed={clientState.missedGuest}
        room={party}
        isInLobby={!visit}
      />
    {/if}
    {#if visit}
      {#key visit}
        <PartyTable
          {visit}
          {party}
          {title}
          seconds={typeof round?.startsInMs === "number"
            ? gathering.seconds
            : null}
          onback={() => leaveTable(false)}
        />
      {/key}
    {:else}
      <Hub
        {party}
        {request}
        {context}
        isOnTheWay={tables.code !== null}
        ongo={goTo}
      />
    {/if}
  </main>
</div>

{#if open === "menu"}
  <PartyMenu
    {party}
    {request}
    {context}
    isOwnTab={clientState.route === "local"}
    onkey={(organiserKey) => session.join({ organiserKey })}
    onleave={session.leave}
    {onclose}
  />
{:else if open === "rules" && visit}
  <RulesDialog
    {title}
    screens={visit.screens}
    rulesVersion={visit.session.room.rulesVersion}
    {onclose}
  />
{:else if open === "leaving" && visit}
  <Dialog title="Leave this table?" {onclose}>
    <p>
      You come last at it. You stay in the party, and are dealt in next round.
    </p>
    {#snippet actions()}
      <button class="button" onclick={onclose}>Keep playing</button>
      <button class="button danger" onclick={() => leaveTable(true)}>
        Yes, leave
      </button>
    {/snippet}
  </Dialog>
{/if}
