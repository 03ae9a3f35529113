import { defineConfig } from 'vite';

// Pages borrow a few words and limits from the core. Without this, each would bring along all that its module
// imports, such as the opening book, which is twice the size of the app.
export default defineConfig({
  build: {
    rolldownOptions: {
      treeshake: { moduleSideEffects: [{ test: /[\\/]src[\\/](?:patterns|explain|chess)[\\/]/, sideEffects: false }] },
    },
  },
});
