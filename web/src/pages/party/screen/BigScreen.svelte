<!-- @component A party, readable across a room: the way in, the standings, and each live table in turn. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { ClientState } from "../../../../../host/client/state.ts";
  import { inviteLink } from "../../../../../host/protocol/invite.ts";
  import type { PageConfig } from "../../../../../host/protocol/page-config.ts";
  import type { PartyView } from "../../../../../host/protocol/party-view.ts";
  import { getGames } from "../../../catalog/catalog.ts";
  import { getHosts } from "../../../platform/hosts.ts";
  import { sharedPageUrl } from "../../../platform/page-config.ts";
  import TableBox from "../../layout/TableBox.svelte";
  import ConnectionBanner from "../../room/ConnectionBanner.svelte";
  import QrCode from "../../room/lobby/QrCode.svelte";
  import Podium from "../parts/Podium.svelte";
  import Standings from "../parts/Standings.svelte";
  import { TableVisitor } from "../table/table-visitor.svelte.ts";
  import { whoIsAt } from "../parts/wording.ts";
  import { SCREEN_IDENTITY } from "./identity.ts";

  interface Props {
    party: PartyView;
    clientState: ClientState;
    config: PageConfig;
    hostId: string;
  }

  const TURN_MS = 15_000;
  /** More than this many standings take two columns. */
  const ONE_COLUMN = 12;

  const { party, clientState, config, hostId }: Props = $props();
  const { round, podium, players, code, locked } = $derived(party);
  const games = getGames();
  const tables = untrack(
    () => new TableVisitor({ hosts: getHosts(), games, config, hostId }),
  );
  onDestroy(() => tables.leave());
  const page = $derived(sharedPageUrl(config));
  const live = $derived(
    round?.tables.filter(({ phase }) => phase === "playing") ?? [],
  );
  const hasLive = $derived(live.length > 0);
  const shown = $derived(tables.visit?.session.table ? tables.visit : null);
  const shownTable = $derived(live.find((one) => one.code === shown?.code));
  const standings = $derived(podium?.standings ?? party.standings);

  function showNext(): void {
    const next =
      live[
        (live.findIndex((one) => one.code === tables.code) + 1) % live.length
      ];
    if (round && next?.code && next.code !== tables.code)
      void tables.go(round.game, { code: next.code, watcher: SCREEN_IDENTITY });
  }

  $effect(() => {
    if (!hasLive) return untrack(() => tables.leave());
    untrack(showNext);
    const turns = setInterval(showNext, TURN_MS);
    return () => clearInterval(turns);
  });

  const heading = $derived.by(() => {
    if (podium) return "That's the night";
    if (!round) return locked ? "Game night" : "Scan to join the party";
    const name = `Round ${round.number}: ${games.titleOf(round.game)}`;
    return round.isOver ? `After round ${round.number}` : name;
  });
</script>

<svelte:head><title>Party {code} · Parlour</title></svelte:head>

{#snippet wayIn()}
  {#if !locked}
    <div class="way-in">
      <QrCode text={inviteLink(page, hostId, code)} />
      <p>
        <b translate="no">{code}</b>
        <span>{page.replace(/^https?:\/\/|\/$/g, "")}</span>
      </p>
    </div>
  {/if}
{/snippet}

<main class={{ crowded: standings.length > ONE_COLUMN }}>
  <ConnectionBanner
    {clientState}
    room={null}
    onretry={() => location.reload()}
  />
  <section class="stage" aria-labelledby="now">
    <header>
      <h1 id="now">{heading}</h1>
      {#if shownTable}<p>{whoIsAt(shownTable)}</p>{/if}
    </header>
    {#if shown?.session.table}
      <div class="live" inert>
        <TableBox screens={shown.screens} table={shown.session.table} />
      </div>
    {:else if podium}
      <div class="hero"><Podium night={podium} /></div>
    {:else}
      <div class="hero">{@render wayIn()}</div>
    {/if}
  </section>
  <section class="side" aria-labelledby="standings">
    <h2 id="standings">
      {round || podium ? "Standings" : `${players.length} here`}
    </h2>
    <div class="list" style:--rows={standings.length}>
      <Standings
        label="Standings"
        {standings}
        isOnline={(id) => players.some((one) => one.id === id && one.online)}
      />
    </div>
    {#if shown ?? podium}{@render wayIn()}{/if}
  </section>
</main>

<style>
  main {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15em;
    gap: 1em;
    height: 100dvh;
    padding: 0.8em 1em;
    overflow: hidden;
    font-size: max(14px, min(1.85vw, 3.3vh));
  }

  .crowded {
    grid-template-columns: minmax(0, 1fr) 22em;
  }

  section {
    display: flex;
    flex-direction: column;
    gap: 0.4em;
    min-height: 0;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    align-items: baseline;
  }

  h1 {
    font-size: 1.6em;
  }

  h2 {
    color: var(--accent);
    font-size: 1.2em;
  }

  .live {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    overflow: hidden;
    font-size: 1rem;
    border-radius: var(--radius-l);
  }

  .hero {
    --qr-size: 11em;
    display: grid;
    flex: 1;
    align-content: center;
    font-size: 1.5em;
  }

  .hero .way-in {
    flex-direction: column;
    text-align: center;
  }

  .way-in {
    display: flex;
    gap: 0.6em;
    align-items: center;
  }

  .side .way-in {
    --qr-size: 5.5em;
  }

  .side .way-in :global(svg) {
    flex: none;
    margin: 0;
  }

  .way-in b {
    display: block;
    color: var(--brass-bright);
    font: 800 1.7em / 1.1 var(--font-display);
    letter-spacing: 0.06em;
  }

  .way-in span {
    font-size: 0.7em;
    overflow-wrap: anywhere;
  }

  .list {
    flex: 1;
    min-height: 0;
    overflow: hidden;
    font-size: min(1em, 9em / var(--rows));
  }

  .crowded .list {
    font-size: min(0.72em, 17em / var(--rows));
    columns: 2;
  }

  @media (orientation: portrait) {
    main,
    .crowded {
      grid-template: minmax(0, 3fr) minmax(0, 2fr) / minmax(0, 1fr);
    }
  }
</style>
