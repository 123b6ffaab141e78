// The deck picker, which the lobby shows. The deck pages have `decks.ts`.
export default {
  deck: "Deck",
  pairs: { one: "1 pair", other: "{count} pairs" },
  change: "Change",
};
