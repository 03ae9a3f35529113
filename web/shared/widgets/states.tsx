import { type ReactNode, useEffect } from 'react';

interface PageProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  narrow?: boolean;
  children: ReactNode;
}

export function useTitle(title: string) {
  useEffect(() => {
    document.title = `${title} · Pawnprint`;
  }, [title]);
}

export function Page({ title, lead, actions, narrow, children }: PageProps) {
  useTitle(title);
  return (
    <div className={narrow ? 'page prose' : 'page'}>
      <div className="row spread">
        <div>
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

export const Loading = ({ children = 'Loading…' }: { children?: ReactNode }) => (
  <p className="loading" role="status">
    {children}
  </p>
);

export const Empty = ({ title, action, children }: { title: string; action?: ReactNode; children?: ReactNode }) => (
  <div className="card empty">
    <h2>{title}</h2>
    <p>{children}</p>
    {action}
  </div>
);

export const ErrorNote = ({ error }: { error: Error | null }) =>
  error && (
    <p className="error" role="alert">
      {error.message}
    </p>
  );
