// The areas that only lazily loaded pages use.
export { default as learn } from "./learn";
