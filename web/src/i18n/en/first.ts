// The areas needed to start playing. The others are in `later.ts`.
export { default as ui } from "./ui";
export { default as error } from "./error";
export { default as art } from "./art";
export { default as rule } from "./rule";
export { default as table } from "./table";
export { default as home } from "./home";
export { default as room } from "./room";
export { default as deck } from "./deck";
