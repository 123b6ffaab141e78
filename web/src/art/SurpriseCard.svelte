<!-- As wide as `--card-width`. In every picture the gold figure is whoever slapped the card. -->
<script lang="ts" module>
  const COLOURS = {
    likeable: "#c9f5d9",
    lovable: "#ffd6e6",
    future: "#e2d6ff",
    generous: "#ffe9b0",
    stopping: "#d4efff",
  };
</script>

<script lang="ts">
  import { t } from "../i18n";
  import { fitText } from "./fit";

  const { kind }: { kind: keyof typeof COLOURS } = $props();
  const title = $derived(t(`art.${kind}`));
</script>

<div
  class="card"
  role="img"
  aria-label={title}
  data-surprise={kind}
  style:background={COLOURS[kind]}
>
  <svg viewBox="-115 -120 230 245"><use href="#art-{kind}" /></svg>
  <div><span style:font-size="{fitText(title, 8.8, 2.4, 1.3)}em">{title}</span></div>
</div>

<style>
  .card {
    display: flex;
    flex: none;
    flex-direction: column;
    width: 10em;
    height: 14em;
    overflow: hidden;
    border: 0.35em solid var(--gold);
    border-radius: 0.9em;
    box-shadow: var(--shadow-s);
    font-size: calc(var(--card-width, 8rem) / 10);
  }

  svg {
    height: 10.7em;
    stroke: var(--ink);
    stroke-width: 3;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .card div {
    display: grid;
    flex: 1;
    place-items: center;
    background: var(--ink);
    color: var(--gold);
    font-weight: 700;
    line-height: 1.1;
    text-align: center;
  }
</style>
