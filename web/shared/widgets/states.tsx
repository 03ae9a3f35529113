import type { ReactNode } from 'react';

export const Loading = ({ children = 'Loading…' }: { children?: ReactNode }) => (
  <p className="loading" role="status">
    {children}
  </p>
);

export const Empty = ({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }) => (
  <div className="card empty">
    <h2>{title}</h2>
    {children && <p>{children}</p>}
    {action}
  </div>
);

export const ErrorNote = ({ error }: { error: Error | null }) =>
  error && (
    <p className="error" role="alert">
      {error.message}
    </p>
  );
