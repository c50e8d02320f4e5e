<!-- @component The inside of a duel's room. A player's table and result come from their own seat, whatever the host says. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { stakeOf } from "../../../../host/games/bingo-duel/public.ts";
  import type { ShownGame } from "../../catalog/catalog.ts";
  import { duelStore } from "../../features/duels/duel-store.svelte.ts";
  import DuelResult from "../../features/duels/DuelResult.svelte";
  import {
    holdsDeposit,
    isStaked,
    wasPlayed,
  } from "../../features/duels/facts.ts";
  import LobbyDuel from "../../features/duels/LobbyDuel.svelte";
  import { describeResigning } from "../../features/duels/wording.ts";
  import { LINKS } from "../../platform/links.ts";
  import { headline, whyItEnded } from "../../session/outcome.ts";
  import { toastIfRefused } from "../../session/requests.ts";
  import { isBetweenMatches, ownPlayer } from "../../session/room-view.ts";
  import type { GameScreens } from "../../table-kit/screens.ts";
  import { setCovered } from "../../ui/covered.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import TableBox from "../layout/TableBox.svelte";
  import { announceRoomEvents } from "./announcements.svelte.ts";
  import DuelTable from "./DuelTable.svelte";
  import type { JoinedRoom } from "./join/joined-room.svelte.ts";
  import Lobby from "./lobby/Lobby.svelte";
  import ReadyWithdrawn from "./lobby/ReadyWithdrawn.svelte";
  import MatchReminder from "./MatchReminder.svelte";
  import RoomBar from "./RoomBar.svelte";
  import RoomFrame from "./RoomFrame.svelte";
  import TableMessage from "./TableMessage.svelte";

  interface Props {
    joined: JoinedRoom;
    game: ShownGame;
    screens: GameScreens;
  }

  const { joined, game, screens }: Props = $props();
  const { client, session, context } = untrack(() => joined);
  const { room, request, state: clientState } = $derived(session);
  const store = duelStore();
  store.follow(client);

  const isOnline = $derived(clientState.link === "online");
  const me = $derived(ownPlayer(room));
  /** The finished duel, or watched match, that this viewer has left for the lobby. */
  let left = $state<string>();
  const duel = $derived(store.of(client));
  const own = $derived(
    duel && wasPlayed(duel.state) && duel.name !== left ? duel : null,
  );
  const isLive = $derived(Boolean(own && !own.state.ending));
  const watched = $derived(
    !me && !isLive && session.table?.id !== left ? session.table : null,
  );
  const table = $derived(watched ?? own);
  const canRematch = $derived(
    me && isOnline && room.players.length === 2 && isBetweenMatches(room),
  );
  const isAsked = $derived(
    !me?.ready && room.players.some(({ ready }) => ready),
  );
  const ownResign = $derived.by(() => {
    if (!duel || duel.state.ending || duel.state.isBackingOut) return undefined;
    const { state, duelist } = duel;
    if (!isLive && !holdsDeposit(state)) return undefined;
    return {
      warning: describeResigning(state),
      resign: () => duelist.resign(),
    };
  });
  /** The host has begun a duel that this seat has yet to take up. */
  const isDealing = $derived(
    room.phase === "playing" && room.match?.id !== duel?.state.place.matchId,
  );
  let isCheckingReady = $state(false);

  const sayReady = (wallet: string | null): Promise<boolean> =>
    toastIfRefused(store.ready(client, wallet));

  function ready(): void {
    if (stakeOf(room) && context.config.chain) isCheckingReady = true;
    else void sayReady(null);
  }

  /** The seat gives up first, while it still has a host to tell its rival through. */
  async function leave(): Promise<void> {
    await (isLive ? duel?.duelist.resign() : duel?.duelist.cancel());
    await session.leave();
  }

  setCovered({ onCover: () => undefined, reminder });
  // With no match, the host's result is not announced.
  const attention = announceRoomEvents(() => ({
    room: { ...room, match: null },
    request,
    table,
    screens,
  }));
</script>

{#snippet reminder(onclose: () => void)}
  {#if own}<MatchReminder table={own} {screens} {onclose} />{/if}
{/snippet}

<RoomFrame
  {joined}
  title={game.title}
  isMyTurn={attention.myTurn}
  isInLobby={!table}
  showsConnection={!own || !isStaked(own.state)}
>
  {#snippet bar()}
    <RoomBar
      {room}
      {request}
      {context}
      {clientState}
      {game}
      {screens}
      screenKey={table}
      shownMatch={null}
      isSolo={false}
      isOut={!isLive}
      {ownResign}
      subscribe={session.subscribe}
      onleave={leave}
    />
  {/snippet}
  {#if watched}
    {const { outcome } = $derived(watched.view)}
    <TableBox {screens} table={watched} />
    {#if outcome}
      <DuelResult
        title={outcome.winner === null
          ? "Stopped"
          : headline(outcome, null, watched.players)}
        isWin={false}
      >
        <p>{whyItEnded(outcome, watched, screens)}</p>
        {#snippet actions()}
          <button class="button primary" onclick={() => (left = watched.id)}>
            Back to the lobby
          </button>
        {/snippet}
      </DuelResult>
    {/if}
  {:else if own}
    <DuelTable duel={own} {screens} host={isOnline ? "online" : "away"}>
      {#snippet news()}
        {#if canRematch}<ReadyWithdrawn {room} {screens} />{/if}
        {#if canRematch && stakeOf(room) !== (isStaked(own.state) ? own.state.terms.stake : null)}
          <p><b>The stake has changed: see the lobby.</b></p>
        {/if}
      {/snippet}
      {#snippet actions()}
        {#if isOnline}
          <button
            class={["button", { primary: !canRematch }]}
            onclick={() => (left = own.name)}
          >
            {canRematch ? "Lobby" : "Back to the lobby"}
          </button>
        {:else}
          <a class="button primary" href={LINKS.home}>Back to the games</a>
        {/if}
        {#if canRematch}
          <button
            class={["button", { primary: !me?.ready }]}
            onclick={() =>
              me?.ready ? toastIfRefused(request("unready", {})) : ready()}
          >
            {me?.ready
              ? "Cancel rematch"
              : isAsked
                ? "Accept rematch"
                : "Rematch"}
          </button>
        {/if}
      {/snippet}
    </DuelTable>
  {:else if isDealing}
    <TableMessage />
  {:else}
    <Lobby
      {room}
      {request}
      {context}
      {game}
      {screens}
      onready={ready}
      onseated={joined.sendRememberedKit}
    >
      {#snippet stake()}<LobbyDuel
          {room}
          {request}
          {context}
          {duel}
        />{/snippet}
    </Lobby>
  {/if}
  {#if isCheckingReady && context.config.chain}
    <Lazy
      what="The wallet"
      load={() => import("../../features/wallet-panel/ReadyCheck.svelte")}
      props={{
        room,
        request,
        context,
        chain: context.config.chain,
        onready: sayReady,
        onclose: () => (isCheckingReady = false),
      }}
    />
  {/if}
</RoomFrame>
