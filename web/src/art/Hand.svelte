<!-- A glove, fingers up, in its seat's colour. -->
<script lang="ts">
  import { seatColour } from "./names";
  import Sprite from "./Sprite.svelte";

  const { seat = 0, size = "4rem" }: { seat?: number; size?: string } = $props();
</script>

<span style:color={seatColour(seat)}>
  <Sprite id="glove" {size} />
</span>

<style>
  span {
    display: block;
  }
</style>
