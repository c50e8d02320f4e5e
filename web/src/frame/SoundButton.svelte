<script lang="ts">
  import { isMuted, setMuted } from "../profile/profile.svelte.ts";
  import Icon from "../ui/Icon.svelte";
  import { play } from "../ui/sound.ts";

  function toggle(): void {
    setMuted(!isMuted());
    play("tap");
  }
</script>

<button
  class="button quiet icon"
  aria-label="Mute sound"
  title="Mute sound"
  aria-pressed={isMuted()}
  onclick={toggle}
>
  <Icon name={isMuted() ? "muted" : "sound"} />
</button>
