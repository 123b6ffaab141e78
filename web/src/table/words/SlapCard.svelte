<script lang="ts">
  import SurpriseCard from "../../art/SurpriseCard.svelte";
  import WordCard from "../../art/WordCard.svelte";
  import type { Deck, WordCard as Card } from "../../protocol/generated";

  const { card, deck, pictured = false }: { card: Card; deck: Deck; pictured?: boolean } = $props();
</script>

{#if card.type === "surprise"}
  <SurpriseCard kind={card.surprise} />
{:else}
  {const pair = $derived(deck.pairs[card.pair])}
  <WordCard
    side="answer"
    text={pair?.answers[0] ?? ""}
    picture={pictured ? pair?.picture : undefined}
    label={deck.answer.label}
    lang={deck.answer.language}
  />
{/if}
