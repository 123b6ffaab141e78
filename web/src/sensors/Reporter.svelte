<!-- Tells the room which sensors are ready here, and switches them off when it no longer cares. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import type { Room } from "../room/room.svelte";
  import { sensors } from "./sensor.svelte";

  const { room }: { room: Room } = $props();
  const microphone = $derived(sensors.microphone.stage === "ready");
  const motion = $derived(sensors.motion.stage === "ready");

  $effect(() => {
    if (room.state.type === "open") room.send({ type: "senses", senses: { microphone, motion } });
  });

  onDestroy(() => {
    Object.values(sensors).forEach((sensor) => sensor.stop());
    room.send({ type: "senses", senses: { microphone: false, motion: false } });
  });
</script>
