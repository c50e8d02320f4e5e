<script lang="ts">
  import RulesDialog from "../frame/RulesDialog.svelte";
  import type { ListedGame } from "../games/listed.ts";
  import type { GameScreens } from "../games/screens.ts";
  import Icon from "../ui/Icon.svelte";
  import { toast } from "../ui/notices.svelte.ts";
  import NewRoomDialog from "./NewRoomDialog.svelte";
  import type { Reception } from "./reception.svelte.ts";

  const { game, reception }: { game: ListedGame; reception: Reception } =
    $props();
  const titleId = $props.id();
  let open = $state.raw<{
    dialog: "rules" | "room";
    screens: GameScreens;
  } | null>(null);
  const onclose = (): void => void (open = null);

  async function show(dialog: "rules" | "room"): Promise<void> {
    try {
      open = { dialog, screens: await game.load() };
    } catch {
      toast(`${game.title} did not load. Check your connection and reload.`);
    }
  }
</script>

<article class="paper" aria-labelledby={titleId}>
  <div class="art"><game.Art /></div>
  <div class="words">
    <div class="heading">
      <div>
        <h2 id={titleId}>{game.title}</h2>
        <p class="eyebrow">{game.players} · {game.length}</p>
      </div>
      <button
        class="button quiet icon"
        aria-label="How to play"
        title="How to play"
        onclick={() => show("rules")}
      >
        <Icon name="help" size={24} />
      </button>
    </div>
    <p class="blurb">{game.blurb}</p>
    <button
      class="button primary large"
      aria-disabled={reception.opening !== null}
      onclick={() => reception.playBot(game)}
    >
      {#if reception.opening === game.id}
        Setting the table <span class="waiting"></span>
      {:else}
        <Icon name="play" /> Play a bot
      {/if}
    </button>
    <div class="others">
      <button class="button" onclick={() => show("room")}>Create a room</button>
      {#if reception.hostId !== null}
        <button class="button" onclick={() => reception.quickMatch(game)}>
          Quick match
        </button>
      {/if}
    </div>
  </div>
</article>

{#if open?.dialog === "rules"}
  <RulesDialog title={game.title} screens={open.screens} {onclose} />
{:else if open}
  <NewRoomDialog {game} screens={open.screens} {reception} {onclose} />
{/if}

<style>
  article {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .art {
    height: clamp(150px, 24vh, 220px);
    overflow: hidden;
    border-bottom: 3px solid var(--brass);
  }

  .art > :global(*) {
    display: block;
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: scale var(--slow) var(--ease-out);
  }

  article:hover .art > :global(*) {
    scale: 1.05;
  }

  .words {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 10px;
    padding: var(--space-3) var(--space-4) var(--space-4);
  }

  .heading {
    display: flex;
    justify-content: space-between;
    margin-right: calc(-1 * var(--space-2));
  }

  h2 {
    font-size: var(--text-xl);
    font-weight: 800;
  }

  .blurb {
    flex: 1;
    color: var(--text-soft);
    font-size: 0.9375rem;
    line-height: 1.35;
  }

  .others {
    display: flex;
    gap: var(--space-2);
  }

  .others button {
    flex: 1;
    padding: 0;
    font-size: 0.9375rem;
  }
</style>
