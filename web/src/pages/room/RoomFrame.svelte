<!-- @component What every room has around its lobby or table: the title, word of the connection, and the way out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { keepSeatIdentityCurrent } from "../../features/profile/seat-identity.svelte.ts";
  import { LINKS, navigate } from "../../platform/links.ts";
  import Lazy from "../../ui/Lazy.svelte";
  import ConnectionBanner from "./ConnectionBanner.svelte";
  import type { JoinedRoom } from "./join/joined-room.svelte.ts";
  import LeavingPage from "./LeavingPage.svelte";

  interface Props {
    joined: JoinedRoom;
    title: string;
    isMyTurn: boolean;
    isInLobby: boolean;
    /** False while the table itself says when the host is away. */
    showsConnection?: boolean;
    bar: Snippet;
    children: Snippet;
  }

  const {
    joined,
    title,
    isMyTurn,
    isInLobby,
    showsConnection = true,
    bar,
    children,
  }: Props = $props();
  const { session, context } = $derived(joined);
  const { room, request, leaving, state: clientState } = $derived(session);
  const isOnline = $derived(clientState.link === "online");

  $effect(() => {
    if (leaving === "done") navigate(LINKS.home);
  });
  keepSeatIdentityCurrent(() => ({ room, request, context, isOnline }));
</script>

<svelte:head>
  <title>{isMyTurn ? "● Your turn · " : ""}{title} · Parlour</title>
</svelte:head>

{#if leaving && !isOnline}
  <LeavingPage {session} />
{:else}
  <div class="fixed-page">
    {@render bar()}
    <main>
      {#if showsConnection}
        <ConnectionBanner {clientState} {room} onretry={session.reconnect} />
      {/if}
      {#if clientState.missedGuest}
        <Lazy
          what="Word of a guest"
          load={() => import("./lobby/MissedGuestNote.svelte")}
          props={{ missed: clientState.missedGuest, room, isInLobby }}
        />
      {/if}
      {@render children()}
    </main>
  </div>
{/if}
