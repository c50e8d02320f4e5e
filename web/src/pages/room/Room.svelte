<!-- @component The inside of a room. It chooses between lobby, table and result, and hands each what it needs. -->
<script lang="ts">
  import type { ShownGame } from "../../catalog/catalog.ts";
  import { isOut, isStillIn } from "../../session/own-turn.ts";
  import type { GameScreens } from "../../table-kit/screens.ts";
  import { setCovered } from "../../ui/covered.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import TableBox from "../layout/TableBox.svelte";
  import { announceRoomEvents } from "./announcements.svelte.ts";
  import type { JoinedRoom } from "./join/joined-room.svelte.ts";
  import Lobby from "./lobby/Lobby.svelte";
  import MatchReminder from "./MatchReminder.svelte";
  import NavigationWarning from "./NavigationWarning.svelte";
  import RoomBar from "./RoomBar.svelte";
  import RoomFrame from "./RoomFrame.svelte";
  import TableMessage from "./TableMessage.svelte";

  interface Props {
    joined: JoinedRoom;
    game: ShownGame;
    screens: GameScreens;
  }

  /** A start that takes longer is waiting on something, which the lobby shows. */
  const SLOW_START_MS = 1500;

  const { joined, game, screens }: Props = $props();
  const { session, context, recorder } = $derived(joined);
  const { room, request, leaving, state: clientState } = $derived(session);
  const { match } = $derived(room);
  /** A rematch keeps the last table until its own arrives. A match that was called off may never get one. */
  const table = $derived(
    match?.result && session.table?.id !== match.id ? null : session.table,
  );
  const phase = $derived(room.phase);

  /** The finished match whose table this player has left for the lobby. */
  let leftMatchId = $state<string>();
  const isNewcomer = $derived(room.you.seated && match?.seat === null);
  const atTable = $derived(
    phase === "playing" ||
      (match !== null && match.id !== leftMatchId && !isNewcomer),
  );
  const showLobby = (): void => void (leftMatchId = match?.id);

  $effect(() => {
    if (phase !== "starting") return;
    const wait = setTimeout(showLobby, SLOW_START_MS);
    return () => clearTimeout(wait);
  });

  // A search that ends has found someone new, who is met in the lobby.
  const searching = $derived(room.searching);
  $effect(() => (searching ? showLobby : undefined));

  const loadResultPanel = (): Promise<
    typeof import("./result/ResultPanel.svelte")
  > => import("./result/ResultPanel.svelte");

  // A lobby needs none of these. They are fetched as play starts, since the page's server may be down later.
  $effect(() => {
    if (phase === "lobby") return;
    void Promise.allSettled([
      loadResultPanel(),
      import("./chat/ChatPanel.svelte"),
      import("./parked/MatchBars.svelte"),
    ]);
  });

  setCovered({ onCover: () => table?.solo?.wait("always"), reminder });

  const attention = announceRoomEvents(() => ({
    room,
    request,
    table,
    screens,
  }));
</script>

{#snippet reminder(onclose: () => void)}
  {#if table}<MatchReminder {table} {screens} {onclose} />{/if}
{/snippet}

{#if !leaving && isStillIn(table, screens)}<NavigationWarning />{/if}

<RoomFrame
  {joined}
  title={game.title}
  isMyTurn={attention.myTurn}
  isInLobby={!atTable && !room.solo}
>
  {#snippet bar()}
    <RoomBar
      {room}
      {request}
      {context}
      {clientState}
      {game}
      {screens}
      screenKey={atTable && table}
      shownMatch={atTable ? match : null}
      isSolo={Boolean(table?.solo && !table.view.outcome)}
      isOut={isOut(table, screens)}
      subscribe={session.subscribe}
      onleave={session.leave}
    />
  {/snippet}
  {#if searching || joined.isQuickMatchLobby}<Lazy
      what="The search"
      load={() => import("./lobby/QuickMatchStatus.svelte")}
      props={{
        room,
        request,
        isQuickMatch: joined.isQuickMatchLobby,
        onready: joined.ready,
      }}
    />{/if}
  {#if atTable && (table || match?.result)}
    {#if table}
      <TableBox {screens} {table} />
    {:else}
      <TableMessage text="There is no table to show." />
    {/if}
    {#if match?.result}
      <Lazy
        what="The result"
        load={loadResultPanel}
        props={{
          room,
          request,
          context,
          screens,
          table,
          match,
          result: match.result,
          proof: recorder.proof?.matchId === match.id ? recorder.proof : null,
          onready: joined.ready,
          onlobby: showLobby,
        }}
      />
    {/if}
  {:else if atTable || joined.skipsLobby}
    <TableMessage />
  {:else}
    <Lobby
      {room}
      {request}
      {context}
      {game}
      {screens}
      onready={joined.ready}
      onseated={joined.sendRememberedKit}
    />
  {/if}
  {#if joined.isCheckingReady && context.config.chain}
    <Lazy
      what="The wallet"
      load={() => import("../../features/wallet-panel/ReadyCheck.svelte")}
      props={{
        room,
        request,
        context,
        chain: context.config.chain,
        onready: session.ready,
        onclose: () => (joined.isCheckingReady = false),
      }}
    />
  {/if}
</RoomFrame>
