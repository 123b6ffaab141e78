<script lang="ts">
  interface Props {
    left: number;
    /** The `performance.now()` at which `left` was true. Without it, the clock stands still. */
    from?: number;
    minutes?: boolean;
    ontick?: () => void;
  }
  const { left, from, minutes = false, ontick }: Props = $props();

  let now = $state(performance.now());
  const ms = $derived(Math.max(0, left - Math.max(0, now - (from ?? now))));
  const seconds = $derived(Math.ceil(ms / 1000));

  $effect(() => {
    if (from === undefined || ms === 0) return;
    const timer = setTimeout(() => (now = performance.now()), (ms % 1000) + 5);
    return () => clearTimeout(timer);
  });
  $effect(() => {
    if (seconds > 0) ontick?.();
  });
</script>

{minutes ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` : seconds}
