/** Where pages, islands and styles are found, and how the browser's share is bundled. */
export default {
  /** A file's path is its URL; `[name]` is a parameter. */
  routesDir: "routes",
  /** Each folder with an `index.tsx` is an island, and gets a chunk of its own. */
  islandsDir: "islands",
  /** Every `.css` file in these folders goes into the one style sheet, in this order. */
  styleDirs: ["static", "components", "islands", "routes"],
  build: {
    target: ["chrome125", "firefox128", "safari17.5"],
    alias: { react: "preact/compat" },
  },
};
