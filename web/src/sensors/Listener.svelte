<!-- Passes the slaption's sensor on to the table, or says why the table uses pads after all. -->
<script lang="ts">
  import { t } from "../i18n";
  import type { GameInfo } from "../protocol/generated";
  import { toast } from "../ui/toast.svelte";
  import { sensors } from "./sensor.svelte";
  import { senseFor } from "./source";

  interface Props {
    game: Extract<GameInfo, { type: "slaption" }>;
    onsensed: (at: number) => void;
  }

  const { game, onsensed }: Props = $props();
  const sense = $derived(senseFor(game.rules.slaption));
  const sensing = $derived(game.doing === "body");

  $effect(() => {
    if (!sense) return;
    const sensor = sensors[sense];
    if (!sensing)
      return toast(t(sensor.stage === "ready" ? "sensors.padsFor" : "sensors.padsHere"));
    sensor.onsensed = (at) => onsensed(at);
    return () => (sensor.onsensed = undefined);
  });
</script>
