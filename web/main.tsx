import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.brown.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './shell/base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { applyTheme, savedTheme } from './settings/theme.ts';
import { App } from './shell/App.tsx';
import { IS_SAMPLE, queries } from './shell/api.ts';

applyTheme(savedTheme());
createRoot(document.getElementById('app') ?? document.body).render(
  <QueryClientProvider client={queries}>
    <Router base={IS_SAMPLE ? '/sample' : ''}>
      <App />
    </Router>
  </QueryClientProvider>,
);
