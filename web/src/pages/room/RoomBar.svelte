<script lang="ts">
  import type { ComponentProps } from "svelte";
  import type { Client } from "../../../../host/client/client.ts";
  import type { ClientState } from "../../../../host/client/state.ts";
  import { DUEL_GAME } from "../../../../host/games/bingo-duel/public.ts";
  import type { MatchInfo } from "../../../../host/protocol/room-view.ts";
  import type { ShownGame } from "../../catalog/catalog.ts";
  import WalletSlot from "../../features/wallet-panel/WalletSlot.svelte";
  import type { FeatureProps } from "../../session/room-props.ts";
  import { rulesVersionOf } from "../../session/room-view.ts";
  import {
    needsLesson,
    restartLesson,
  } from "../../table-kit/lesson-progress.svelte.ts";
  import type { GameScreens } from "../../table-kit/screens.ts";
  import IconButton from "../../ui/IconButton.svelte";
  import TopBar from "../../ui/TopBar.svelte";
  import RulesDialog from "../layout/RulesDialog.svelte";
  import SoundButton from "../layout/SoundButton.svelte";
  import BarTitle from "./BarTitle.svelte";
  import ChatButton from "./chat/ChatButton.svelte";
  import RoomMenu from "./RoomMenu.svelte";

  interface Props extends FeatureProps {
    game: ShownGame;
    screens: GameScreens;
    /** Changes with the screen under the bar, which moves the focus to the heading. */
    screenKey: unknown;
    /** The match whose table or result is under the bar. How to play gives its rules. */
    shownMatch: MatchInfo | null;
    /** Whether a match against bots alone is under way, which can be taught. */
    isSolo: boolean;
    isOut: boolean;
    ownResign?: ComponentProps<typeof RoomMenu>["ownResign"];
    clientState: ClientState;
    subscribe: Client["subscribe"];
    onleave: () => void;
  }

  const {
    room,
    request,
    context,
    clientState,
    subscribe,
    onleave,
    game,
    screens,
    screenKey,
    shownMatch,
    isSolo,
    isOut,
    ownResign,
  }: Props = $props();
  const { route } = $derived(clientState);
  let open = $state<"menu" | "rules" | null>(null);
  const onclose = (): void => void (open = null);
</script>

<TopBar>
  <IconButton icon="menu" label="Menu" onclick={() => (open = "menu")} />
  <BarTitle title={game.title} {route} {screenKey}>
    {#if context.host.kind === "tab" && room.game !== DUEL_GAME}· Friendly{/if}
    {#if !room.you.seated}
      · Watching
    {:else if room.spectators.length > 0}
      · {room.spectators.length} watching
    {/if}
  </BarTitle>
  <WalletSlot place="room" />
  <IconButton
    icon="help"
    label="How to play"
    onclick={() => (open = "rules")}
  />
  <SoundButton />
  <ChatButton {room} {request} lines={clientState.chat} {subscribe} />
</TopBar>

{#if open === "menu"}
  <RoomMenu
    {room}
    {request}
    {context}
    {clientState}
    {isOut}
    {ownResign}
    {onleave}
    {onclose}
  />
{:else if open === "rules"}
  <RulesDialog
    title={game.title}
    {screens}
    rulesVersion={rulesVersionOf(shownMatch ?? room)}
    onteach={isSolo && !needsLesson(game.id)
      ? () => restartLesson(game.id)
      : undefined}
    {onclose}
  />
{/if}
