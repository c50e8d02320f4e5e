<script lang="ts">
  import { getGames } from "../../catalog/catalog.ts";
  import GameArt from "../../catalog/GameArt.svelte";
  import {
    MAX_SAVED_MATCHES,
    type SavedMatch,
    savedMatches,
  } from "../../features/history/archive.ts";
  import { missingResults } from "../../features/history/missing-status.svelte.ts";
  import { LINKS } from "../../platform/links.ts";
  import EmptyList from "../../ui/EmptyList.svelte";
  import Icon from "../../ui/Icon.svelte";
  import { listOf, namesOf } from "../../ui/names.ts";
  import armchair from "../layout/armchair.svg";
  import Page from "../layout/Page.svelte";
  import { labelsOf } from "./labels.ts";

  const games = getGames();

  const when = new Intl.DateTimeFormat(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });

  let matches = $state.raw<SavedMatch[] | "blocked">();

  $effect(() => {
    void missingResults.foundCount;
    savedMatches().then(
      (saved) => (matches = saved),
      () => (matches = "blocked"),
    );
  });

  function opponents({ players, seat }: SavedMatch): string {
    const others = players.filter((_, index) => index !== seat);
    return listOf(namesOf(others));
  }
</script>

{#snippet nothing(text: string)}
  <EmptyList>
    <img src={armchair} alt="" width="260" height="170" />
    <p>{text}</p>
    <a class="button primary" href={LINKS.home}>Pick a game</a>
  </EmptyList>
{/snippet}

<Page title="History">
  <div class="top row">
    <p class="hint">
      Your last {MAX_SAVED_MATCHES} matches, kept in this browser.
    </p>
    <div class="row">
      <a class="button" href={LINKS.stakes}><Icon name="chips" /> My stakes</a>
      <a class="button" href={LINKS.proof}>
        <Icon name="seal" /> Check a proof
      </a>
    </div>
  </div>
  {#if matches === "blocked"}
    {@render nothing("This browser does not let Parlour keep any history.")}
  {:else if matches?.length === 0}
    {@render nothing("No matches yet. Each one you play can be replayed here.")}
  {:else if matches}
    <ul class="plain-list" aria-label="Matches">
      {#each matches as match (match.key)}
        {const game = $derived(games.get(match.game))}
        {const { stamp, kind, note } = $derived(
          labelsOf(match, missingResults.statuses[match.key]),
        )}
        <li>
          <a class="paper" href={LINKS.replay(match.key)}>
            <div class="thumbnail">
              {#if game}<GameArt {game} />{/if}
            </div>
            <div class="words">
              <h2>{game?.title ?? match.game}</h2>
              <p>against {opponents(match)}</p>
              <p class="hint">{when.format(match.playedAt)}</p>
              {#if note}<p class="remark">{note}</p>{/if}
            </div>
            <span class="stamp {kind}">{stamp}</span>
          </a>
        </li>
      {/each}
    </ul>
  {/if}
</Page>

<style>
  /* Refines the global .paper, .hint */
  .top {
    justify-content: space-between;
    margin-bottom: var(--space-4);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 28rem), 1fr));
    gap: var(--space-3);
  }

  a.paper {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    height: 100%;
    padding: var(--space-3);
    font-size: var(--text-s);
    text-decoration: none;
    outline-color: var(--brass-bright);
    box-shadow: var(--shadow-low);
  }

  a.paper:hover {
    background: var(--paper-bright);
  }

  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: 1.15rem;
  }

  .words .hint {
    font-size: var(--text-xs);
  }

  .remark {
    font-size: var(--text-xs);
    font-weight: 650;
  }

  .stamp {
    padding: 2px 6px;
    color: var(--ink-soft);
    font: 800 var(--text-s) var(--font-display);
    text-transform: uppercase;
    border: 3px double;
    border-radius: var(--radius-s);
    rotate: -7deg;
  }

  .stamp:not(.won, .lost, .drawn) {
    font-size: 0.6875rem;
  }

  .won {
    color: var(--green);
  }

  .lost {
    color: var(--red);
  }
</style>
