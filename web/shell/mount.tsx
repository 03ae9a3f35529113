import '@lichess-org/chessground/assets/chessground.base.css';
import '@lichess-org/chessground/assets/chessground.brown.css';
import '@lichess-org/chessground/assets/chessground.cburnett.css';
import './base.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { host } from '#host';
import { applyTheme, savedTheme } from '../settings/theme.ts';
import { App, type HostParts } from './App.tsx';
import { IS_SAMPLE, queries } from './api.ts';

export function mount(parts: HostParts = {}): void {
  applyTheme(savedTheme());
  createRoot(document.getElementById('app') ?? document.body).render(
    <QueryClientProvider client={queries}>
      <Router {...host.router} hrefs={host.hrefOf} base={IS_SAMPLE ? '/sample' : ''}>
        <App {...parts} />
      </Router>
    </QueryClientProvider>,
  );
}
