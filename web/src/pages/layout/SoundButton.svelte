<script lang="ts">
  import { isMuted, setMuted } from "../../features/profile/profile.svelte.ts";
  import IconButton from "../../ui/IconButton.svelte";
  import { play } from "../../table-kit/sound.ts";

  function toggle(): void {
    setMuted(!isMuted());
    play("tap");
  }
</script>

<IconButton
  icon={isMuted() ? "muted" : "sound"}
  label="Mute sound"
  pressed={isMuted()}
  onclick={toggle}
/>
