<script lang="ts">
  import { untrack } from "svelte";
  import {
    announce,
    Dialog,
    Icon,
    isolateName,
    Lesson,
    LessonBar,
    shortcuts,
  } from "../../table-kit/index.ts";
  import Cockpit from "./cockpit/Cockpit.svelte";
  import { Controls } from "./cockpit/controls.svelte.ts";
  import IntentWarning from "./cockpit/IntentWarning.svelte";
  import { pressKey } from "./cockpit/shortcuts.ts";
  import { narrate, recap } from "./narration.ts";
  import Sky from "./sky/Sky.svelte";
  import { lessonPlan } from "./lesson.ts";
  import type { FightTable } from "./state/types.ts";
  import Log from "./Log.svelte";

  const { table }: { table: FightTable } = $props();
  const view = $derived(table.view);
  const controls = new Controls(() => table);
  const lesson = new Lesson(
    () => table,
    lessonPlan(
      controls,
      untrack(() => table.rulesVersion),
    ),
  );
  const pointer = $derived(lesson.idea?.points);
  let logOpen = $state(false);

  const names = $derived(
    table.players.map(({ name }, seat) =>
      seat === table.seat ? "You" : isolateName(name),
    ),
  );
  const lines = $derived(narrate(view.log, names, view));
  const latest = $derived(recap(view.log, names, view));

  $effect(() =>
    table.onEvents((events) => {
      const told = narrate(events, names, view).map(({ text, level }) =>
        level === "turn" ? `${text}.` : text,
      );
      if (told.length > 0) announce(told.join(" "));
    }),
  );
</script>

<svelte:window
  onkeydown={shortcuts((event) => {
    const isFlying = table.seat !== null && !table.replay && !view.outcome;
    if (isFlying) pressKey(event, controls);
  })}
/>

{#snippet radio()}
  <div class="radio">
    <p>{latest || "Engines running."}</p>
    <button
      class="button quiet icon small opener"
      aria-label="Open the combat log"
      onclick={() => (logOpen = true)}
    >
      <Icon name="history" />
    </button>
  </div>
{/snippet}

<div class={["dogfight", { over: view.outcome }]}>
  <div class="air"><Sky {table} {pointer} /></div>
  <div class="strips">
    {#if lesson.taught}
      {@render radio()}
      <LessonBar {lesson}>
        <p class="aside">Tap any status, intent or nameplate to read it.</p>
      </LessonBar>
    {:else}
      <LessonBar {lesson}>{@render radio()}</LessonBar>
    {/if}
  </div>
  <div class="clipboard paper">
    <h2>Combat log</h2>
    <Log {lines} />
  </div>
  {#if !view.outcome}
    <div class="deck">
      <Cockpit {table} {controls} {pointer} />
    </div>
  {/if}
</div>

<IntentWarning {controls} />

{#if logOpen}
  <Dialog title="Combat log" onclose={() => (logOpen = false)}>
    <Log {lines} />
  </Dialog>
{/if}

<style>
  .dogfight {
    position: relative;
    display: grid;
    grid-template: "air" minmax(0, 1fr) "radio" auto "deck" auto / minmax(
        0,
        1fr
      );
    height: 100%;
    overflow: hidden;
    background: #141917;
    user-select: none;
  }
  .air {
    grid-area: air;
    min-height: 0;
  }
  .deck {
    grid-area: deck;
    min-height: 0;
  }
  .strips {
    grid-area: radio;
    background: #1d1a2b;
  }
  .radio {
    display: flex;
    align-items: center;
    height: 36px;
    padding-left: var(--space-2);
    font-size: 12px;
    line-height: 1.25;
  }
  .radio p {
    display: -webkit-box;
    flex: 1;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .aside {
    padding-left: 6px;
    color: var(--text-soft);
    font-size: 12px;
  }
  .clipboard {
    display: none;
  }
  .dogfight :global(.pointed) {
    outline: 2px solid var(--brass-bright);
    outline-offset: 2px;
    animation: beckon 1s ease-in-out infinite alternate;
  }

  @container table (max-height: 519px) {
    .radio,
    .radio .opener {
      height: 30px;
      min-height: 0;
    }
  }
  @container table (min-width: 1000px) and (min-height: 520px) {
    .dogfight {
      grid-template:
        "air log" minmax(0, 1fr) "radio log" auto "deck deck" auto / minmax(
          0,
          1fr
        )
        clamp(230px, 19cqw, 320px);
    }
    .radio {
      padding-left: var(--space-3);
      font-size: var(--text-s);
    }
    .opener {
      display: none;
    }
    .clipboard {
      display: grid;
      grid-area: log;
      grid-template-rows: auto minmax(0, 1fr);
      min-height: 0;
      padding: var(--space-3) var(--space-4);
      border-left: 3px solid var(--brass-deep);
      border-radius: 0;
      box-shadow: inset 6px 0 12px -6px #0006;
      user-select: text;
    }
    .clipboard :global(.log) {
      max-height: none;
    }
    h2 {
      padding-bottom: var(--space-1);
      font-size: var(--text-l);
      border-bottom: 3px double var(--line);
    }
  }
  @container table (min-aspect-ratio: 3 / 2) and (max-height: 519px) {
    .dogfight:not(.over) {
      grid-template:
        "air deck" minmax(0, 1fr) "radio deck" auto / minmax(0, 1fr)
        350px;
    }
  }
  @keyframes beckon {
    to {
      outline-color: #f6d98e30;
    }
  }
</style>
