<script lang="ts">
  import Notices from "./ui/Notices.svelte";
</script>

<main><h1>Parlour</h1></main>
<Notices />
