<!-- @component The evening sky that fills its positioned parent. -->
<script lang="ts">
  const BANK =
    "M0 60q20-26 52-14 14-34 56-26 30-22 62 8 38-10 50 22 30-14 52 8 22-30 58-14 24-36 68-16 34-6 42 26 34-16 58 6 26-22 56-6 26-10 46 6v70H0z";
</script>

<div class="sky" aria-hidden="true">
  <div class="sun"></div>
  {#each ["far", "middle", "near"] as depth (depth)}
    <svg class={depth} viewBox="0 0 2400 120" preserveAspectRatio="none">
      {#each [0, 600, 1200, 1800] as x (x)}
        <path d={BANK} transform="translate({x} 0) scale(1.002 1)" />
      {/each}
    </svg>
  {/each}
</div>

<style>
  .sky {
    position: absolute;
    inset: 0;
    overflow: hidden;
    container-type: size;
    background: linear-gradient(
      #1b3558,
      #39628c 32%,
      #9a8fa6 58%,
      #f0b183 78%,
      #fbd9a0
    );
  }
  .sun {
    position: absolute;
    bottom: -22cqh;
    left: 50%;
    width: 100cqh;
    aspect-ratio: 1;
    translate: -50% 0;
    background: radial-gradient(
      closest-side,
      #fff6d8 24%,
      #ffe3a688 26%,
      #ffd08a33 55%,
      transparent
    );
  }
  svg {
    position: absolute;
    bottom: 0;
    left: 0;
    width: max(200cqw, 560cqh);
    animation: drift linear infinite;
  }
  .far {
    height: 36%;
    fill: #f6c7a4;
    opacity: 0.75;
    animation-duration: 150s;
    animation-delay: -20s;
  }
  .middle {
    width: max(280cqw, 700cqh);
    height: 27%;
    fill: #d9a0a0;
    animation-duration: 100s;
    animation-delay: -37s;
  }
  .near {
    width: max(400cqw, 900cqh);
    height: 17%;
    fill: #8d7595;
    animation-duration: 60s;
  }
  @keyframes drift {
    to {
      translate: -50% 0;
    }
  }
</style>
