import { QueryClientProvider } from '@tanstack/react-query';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Router } from 'wouter';
import { host } from '#host';
import { applyLook } from '../menu/settings/look.ts';
import { App, type HostParts } from './App.tsx';
import { enterLibraryOfAddress, isAddressInSample, isSample, queries } from './api.ts';
import '@fontsource-variable/figtree/wght.css';
import './styles.css';

export function mount(parts: HostParts = {}): void {
  applyLook('theme');
  applyLook('board');
  const root = createRoot(document.getElementById('app') ?? document.body);
  function show(): void {
    enterLibraryOfAddress();
    root.render(
      <QueryClientProvider client={queries}>
        <Router {...host.router} hrefs={host.hrefOf} base={isSample ? '/sample' : ''}>
          <App {...parts} />
        </Router>
      </QueryClientProvider>,
    );
  }
  // Where the address is kept after the `#`, going into the sample or out of it loads no page, so work goes on.
  addEventListener('popstate', () => {
    if (isAddressInSample() === isSample) return;
    flushSync(() => root.render(null));
    show();
  });
  show();
}
