<script lang="ts">
  import RuleCards from "../art/RuleCards.svelte";
  import type { SlapRule } from "../protocol/generated";
  import { exampleOf } from "./catalogue";

  const { rule }: { rule: SlapRule } = $props();
  // As text, so that an equal rule in a newer view asks for nothing.
  const written = $derived(JSON.stringify(rule));
  const example = $derived(exampleOf(JSON.parse(written)).catch(() => []));
</script>

<span>
  {#await example then cards}<RuleCards {cards} />{/await}
</span>

<style>
  span {
    display: flex;
    block-size: 2em;
  }
</style>
