<!-- A prompt and its answer, as wide as two of `--card-width`. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../art/Icon.svelte";
  import WordCard from "../art/WordCard.svelte";
  import type { Deck } from "../protocol/generated";

  interface Props {
    deck: Deck;
    index: number;
    /** Shown in place of the answer. */
    cover?: Snippet;
  }

  const { deck, index, cover }: Props = $props();
  const pair = $derived(deck.pairs[index]);
</script>

{#if pair}
  <div>
    <WordCard
      side="prompt"
      text={pair.prompt}
      picture={pair.picture}
      label={deck.prompt.label}
      lang={deck.prompt.language}
    />
    <Icon name="arrow" size="calc(var(--card-width) / 7)" />
    {#if cover}
      {@render cover()}
    {:else}
      <span>
        <WordCard
          side="answer"
          wide
          text={pair.answers.join(" / ")}
          label={deck.answer.label}
          lang={deck.answer.language}
        />
      </span>
    {/if}
  </div>
  {#if pair.meaning}<p dir="auto">{pair.meaning}</p>{/if}
{/if}

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: calc(var(--card-width) / 30);
  }

  span {
    animation: pop var(--smooth) var(--bounce);
  }

  p {
    margin-block-start: 0.2em;
    text-align: center;
    overflow-wrap: anywhere;
  }
</style>
