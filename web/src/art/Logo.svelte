<script lang="ts">
  import Sprite from "./Sprite.svelte";

  /** `size` is the height of the letters. */
  const { size = "2.5rem", stacked = false }: { size?: string; stacked?: boolean } = $props();
</script>

<span class={["logo", { stacked }]} dir="ltr" translate="no" style:font-size={size}>
  <Sprite id="mark" size={stacked ? "2.4em" : "1.45em"} />
  <span class="word"><b>Slap</b>tion</span>
</span>

<style>
  .logo {
    display: inline-flex;
    align-items: center;
    gap: 0.18em;
    line-height: 1;
  }

  .stacked {
    flex-direction: column;
    gap: 0;
  }

  .word {
    color: var(--paper);
    font-weight: 700;
    letter-spacing: -0.035em;
    white-space: nowrap;
    text-shadow:
      0 0.04em 0 var(--ink),
      0 0.08em 0 var(--ink);
    transform: rotate(-3deg);
  }

  b {
    color: var(--gold);
  }
</style>
