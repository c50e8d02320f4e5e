<!-- @component Stands where a table would be. With no `text`, it says that one is on its way. -->
<script lang="ts">
  const { text }: { text?: string } = $props();
</script>

{#if text}
  <p>{text}</p>
{:else}
  <p role="status">Setting the table <span class="waiting-dots"></span></p>
{/if}

<style>
  p {
    margin: auto;
    font: 700 var(--text-l) var(--font-display);
  }
</style>
