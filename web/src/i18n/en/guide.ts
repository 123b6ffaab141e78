export default {
  title: "How to play",
  fair: "The faster hand wins",
  fairIs:
    "Your own device times you, from the moment it shows the card. Slow Wi-Fi does not slow your slap, and coming second costs nothing.",

  aim: "Win every card",
  aimIs:
    "Two to ten people play. Take turns to flip your top card onto the pile. With a time limit, the most cards wins.",
  slap: "Slap the pairs",
  slapIs:
    "When the top two cards match, do the table's slaption and then slap the pile. The fastest hand takes it all.",
  see: "Spot it",
  do: "Do it",
  hit: "Slap it!",
  faces: "Face cards",
  facesIs:
    "Flip a J, Q, K or A and you keep flipping to find another. Find one and play moves on. Run out of tries and the player before you takes the pile.",
  tries: { one: "1 try", other: "{count} tries" },
  wrong: "Wrong slaps cost cards",
  wrongIs:
    "Slap at the wrong time, or without the right slaption, and you give a card to every other player. With no card to give, you wait for the next pile.",
  handsOff: "No pair: hands off!",
  change: "Out of cards? Change a rule!",
  changeIs:
    "Add a slap rule, remove one or change the slaption. You can even invent your own. Then slap your way back in.",
  others: "Other ways to play",
  othersIs:
    "In Rat Screw you slap pairs and sandwiches with no slaption, a wrong slap burns a card, and after a face card the next player must find one. Beggar is the same with no slapping.",

  pairs: "Be first to three pairs",
  pairsIs:
    "Two to six people play. Every word has a partner. Look through the pairs together, and then the oldest player starts.",
  match: "Slap the partner",
  matchIs:
    "One word is turned up. Take turns to flip cards, and slap when its partner comes. The fastest hand wins the pair and starts the next round.",
  surprises: "Surprise cards",
  surprisesIs: "Slap one to take it. All but STOPPING YOU happen at once.",
  strikes: "Three strikes",
  strikesIs:
    "A wrong slap is a strike, and three strikes cost you a pair. Slap wrongly twice in a row and you sit out a few cards.",
};
