<script lang="ts">
  import { route } from "../app/router.svelte";
  import Party from "../party/Party.svelte";
  import Connected from "../room/Connected.svelte";
  import { cleanCode } from "../room/visits";

  const { code }: { code: string } = $props();
</script>

<Connected code={cleanCode(code)} role={route.path.startsWith("/tv/") ? "screen" : "player"}>
  {#snippet children(room)}
    {const party = $derived(room.latest.party?.party)}
    {#if party}<Party {room} {party} />{/if}
  {/snippet}
</Connected>
