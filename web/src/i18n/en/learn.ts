export default {
  title: "Learn in a minute",
};
