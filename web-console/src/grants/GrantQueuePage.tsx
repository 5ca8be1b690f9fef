import { Gauge } from "lucide-react";
import { BY_CURSOR, useInfiniteQuery } from "../api/client";
import { capitalized } from "../ui/format";
import { Page } from "../ui/Page";
import { Empty } from "../ui/States";
import { useSearchParam } from "../ui/useSearchParam";
import { RequestList } from "./RequestList";

export function GrantQueuePage() {
  const [state, setState] = useSearchParam("state", "pending");
  const requests = useInfiniteQuery(
    "get",
    "/api/v1/admin/sixty-hz-requests",
    { params: { query: { state } } },
    { ...BY_CURSOR, refetchInterval: 2000 },
  );
  return (
    <Page
      title="60 Hz requests"
      summary="Each comes with the evidence of a match on a full server of simulated players."
      actions={
        <select className="input" aria-label="State" value={state} onChange={(event) => setState(event.target.value)}>
          {["pending", "granted", "denied", "revoked"].map((name) => (
            <option key={name} value={name}>
              {capitalized(name)}
            </option>
          ))}
        </select>
      }
    >
      <RequestList query={requests} empty={<Empty icon={Gauge} title={`No ${state} requests`} />} />
    </Page>
  );
}
