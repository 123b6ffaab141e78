<!-- The pairs of a deck as cards, a screenful at a time. -->
<script lang="ts">
  import WordCard from "../art/WordCard.svelte";
  import { t } from "../i18n";
  import type { Deck } from "../protocol/generated";
  import Button from "../ui/Button.svelte";

  const STEP = 60;
  const { deck }: { deck: Deck } = $props();
  let shown = $state(STEP);
</script>

<ul class="tiles">
  {#each deck.pairs.slice(0, shown) as pair, index (index)}
    {const [answer = "", ...others] = $derived(pair.answers)}
    <li>
      <div>
        <WordCard
          side="prompt"
          text={pair.prompt}
          label={deck.prompt.label}
          lang={deck.prompt.language}
          picture={pair.picture}
        />
        <WordCard
          side="answer"
          text={answer}
          label={deck.answer.label}
          lang={deck.answer.language}
          wide
        />
      </div>
      {#if others.length > 0}<p class="soft">
          {t("decks.alsoRight", { forms: others.join(", ") })}
        </p>{/if}
      {#if pair.meaning}<p class="soft" dir="auto"><i>{pair.meaning}</i></p>{/if}
    </li>
  {/each}
</ul>
{#if deck.pairs.length > shown}
  <Button icon="down" onclick={() => (shown *= 3)}>
    {t("decks.showMore", { count: deck.pairs.length - shown })}
  </Button>
{/if}

<style>
  ul {
    --card-width: min(8.6rem, 50vw - 2rem);
    --tile: calc(2 * var(--card-width) + 1.5rem);
  }

  li {
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    padding: var(--space-3) var(--space-2);
    border-radius: var(--radius-m);
    background: var(--well);
    text-align: center;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }
</style>
