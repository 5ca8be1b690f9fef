import type { ReactNode } from "react";
import logo from "./logo.svg";

export function Brand() {
  return (
    <div className="brand">
      <img src={logo} alt="" width={24} height={24} />
      Tickhost
    </div>
  );
}

/** The frame of the pages that need no account. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  return (
    <main className="doorway">
      <title>{`${title} · Tickhost`}</title>
      <Brand />
      <div className="card stack">
        <h1>{title}</h1>
        {children}
      </div>
    </main>
  );
}
