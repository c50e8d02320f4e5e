<script lang="ts">
  import Page from "../frame/Page.svelte";
  import { pageConfig } from "../room/hosts.ts";
  import StakeList from "./StakeList.svelte";
</script>

<Page title="My stakes">
  {#await pageConfig()}
    <span class="waiting"></span>
  {:then config}
    <StakeList {config} />
  {:catch error}
    <p class="problem" role="alert">{error.message}</p>
  {/await}
</Page>
