<!-- Where a deck's link leads: a look at its words, and every way to play them. -->
<script lang="ts">
  import { query } from "../app/router.svelte";
  import WordCard from "../art/WordCard.svelte";
  import Ways from "../home/Ways.svelte";
  import { t } from "../i18n";
  import { explain } from "../net/errors";
  import { api } from "../net/http";
  import type { DeckDetails } from "../protocol/generated";
  import Button from "../ui/Button.svelte";
  import Notice from "../ui/Notice.svelte";
  import Page from "../ui/Page.svelte";

  const id = $derived(query("deck") ?? "verbs-a");
</script>

{#await api<DeckDetails>(`/decks/${encodeURIComponent(id)}`)}
  <Notice busy title={t("ui.loading")} />
{:then { title, pairs, prompt, answer, most_players }}
  <Page title={t("home.words")} theme="words">
    <div class="stack">
      <ul aria-hidden="true">
        {#each pairs.slice(0, 3) as pair, index (index)}
          <li>
            <WordCard
              side="prompt"
              text={pair.prompt}
              label={prompt.label}
              picture={pair.picture}
            />
            <WordCard side="answer" text={pair.answers[0] ?? ""} label={answer.label} wide />
          </li>
        {/each}
      </ul>
      <h2 dir="auto">{title}</h2>
      <p>{t("room.pairs", { count: pairs.length })}</p>
      <Ways game="words" deck={id} mostPlayers={most_players} />
      <Button kind="quiet" icon="help" href="/learn/words">{t("learn.title")}</Button>
    </div>
  </Page>
{:catch error}
  <Notice icon="cards" title={explain(error)}>
    <Button kind="primary" href="/decks">{t("home.decks")}</Button>
    <Button icon="home" href="/">{t("ui.home")}</Button>
  </Notice>
{/await}

<style>
  div {
    margin-block: auto;
    text-align: center;
  }

  ul {
    --card-width: min(27vw, 9rem);
    display: flex;
    justify-content: center;
    gap: 2%;
    margin-block-end: 1rem;
  }

  li {
    display: grid;
    gap: var(--space-2);
    animation: rise var(--slow) var(--ease);
  }

  li:first-child {
    transform: translateY(0.5rem) rotate(-4deg);
  }

  li:nth-child(3) {
    transform: translateY(0.5rem) rotate(4deg);
  }

  h2 {
    font-size: var(--text-xl);
  }

  p {
    margin-block: -0.5rem 0.5rem;
    color: var(--fg-soft);
  }
</style>
