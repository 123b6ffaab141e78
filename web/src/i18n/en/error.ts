export default {
  unknown: "That did not work. Please try again.",
  offline: "Cannot reach the game. Check your Wi-Fi.",
};
