import { Compass } from "lucide-react";
import { Suspense } from "react";
import { Link, Outlet, useRouteError } from "react-router";
import { connectionLost } from "../live/connection";
import { Banner } from "../ui/Banner";
import { Page } from "../ui/Page";
import { useSignal } from "../ui/Signal";
import { Empty, Failure, Loading } from "../ui/States";

export function Root() {
  return (
    <>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
      {useSignal(connectionLost) && (
        <aside className="connection-notice" aria-label="Connection">
          <Banner tone="warn">The connection dropped. Reconnecting…</Banner>
        </aside>
      )}
    </>
  );
}

export function NotFoundPage() {
  const home = (
    <Link className="button" to="/">
      Go to your experiences
    </Link>
  );
  return (
    <Page title="Not found">
      <Empty icon={Compass} title="There is no page at this address" action={home} />
    </Page>
  );
}

/** Most often a part of the console that an upgrade has replaced, which a reload mends. */
export function CrashPage() {
  const error = useRouteError();
  return <Failure error={error instanceof Error ? error : new Error(String(error))} retry={() => location.reload()} />;
}
