<!-- How long the game should last, from games that the server plays with these rules. -->
<script lang="ts">
  import { t } from "../i18n";
  import { api } from "../net/http";
  import type { Estimate, PartyView } from "../protocol/generated";

  const SETTLE_MS = 300;

  const { party }: { party: PartyView } = $props();
  // As text, so that a new ping asks for nothing.
  const question = $derived(
    party.cannot_start
      ? undefined
      : JSON.stringify({ settings: party.settings, players: party.players.map(({ bot }) => bot) }),
  );
  let estimate = $state.raw<Estimate>();

  $effect(() => {
    if (!question) return void (estimate = undefined);
    const body = JSON.parse(question);
    let wanted = true;
    const timer = setTimeout(async () => {
      const answer = await api<Estimate>("/estimate", { body }).catch(() => undefined);
      if (wanted) estimate = answer;
    }, SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  });
</script>

{#if estimate}
  {const count = $derived(Math.max(1, Math.round(estimate.median_seconds / 60)))}
  <p class="soft">{t(estimate.longer ? "room.over" : "room.about", { count })}</p>
{/if}
