// The busiest path has a route of its own, which Next finds sooner than the catch-all.
export { DELETE, GET, PATCH, POST, PUT } from "../[...path]/route";
