<script lang="ts">
  import {
    LAST_ROUND,
    TURN_MS,
  } from "../../../../host/games/dogfight/public.ts";
</script>

<p class="hint">
  Every fight has {TURN_MS / 1000}-second turns and at most {LAST_ROUND} rounds. Each
  pilot picks an aircraft and a deck in the room. Add a bot to fight the house.
</p>
