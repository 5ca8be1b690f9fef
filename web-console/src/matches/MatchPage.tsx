import { Code, RotateCw, Square, Trash2 } from "lucide-react";
import { Suspense } from "react";
import { Link, Navigate, useNavigate, useParams } from "react-router";
import { useIsAdministrator } from "../account/session";
import { api, bodyOf, byId, useQuery } from "../api/client";
import { ActionButton } from "../ui/ActionButton";
import { FormDialog } from "../ui/Dialog";
import { count, plural, shortId } from "../ui/format";
import { LoadedPage, Page, Tabs } from "../ui/Page";
import { ReasonDialog } from "../ui/ReasonDialog";
import { useSignal } from "../ui/Signal";
import { Loading } from "../ui/States";
import { editorLink } from "../workbench/sourceLink";
import { MatchBanners } from "./MatchBanners";
import { isLive, type Match, useMatchFeed } from "./MatchFeed";
import { MatchBadges } from "./MatchStatus";
import { MATCH_TABS } from "./matchTabs";
import { matchLink } from "./startMatch";
import "./matches.css";

export default function MatchPage() {
  const { matchId = "" } = useParams();
  const match = useQuery("get", "/api/v1/matches/{id}", byId(matchId), { gcTime: 0 });
  return (
    <LoadedPage title="Match" query={match}>
      {(initial) => <LiveMatch key={initial.id} initial={initial} />}
    </LoadedPage>
  );
}

function LiveMatch({ initial }: { initial: Match }) {
  const feed = useMatchFeed(initial);
  const match = useSignal(feed.match);
  const { tab = "" } = useParams();
  const tabs = MATCH_TABS.filter(({ finishedOnly }) => !(finishedOnly && isLive(match)));
  const View = tabs.find(({ path }) => path === tab)?.View;
  const home = `/matches/${match.id}`;
  if (!View) return <Navigate to={home} replace />;
  const facts = [`Version ${match.versionNumber}`, `${match.tickRate} Hz`, plural(match.players, "player")];
  return (
    <Page
      title={match.experienceName}
      trail={[
        { label: "Experiences", to: "/experiences" },
        { label: match.experienceName, to: `/experiences/${match.experienceId}` },
        { label: `Match ${shortId(match.id)}`, to: home },
      ]}
      badges={
        <>
          <MatchBadges match={match} />
          <span className="muted match-facts">{[...facts, `tick ${count(match.tick)}`].join(" · ")}</span>
        </>
      }
      actions={<Actions match={match} />}
    >
      <Tabs
        label="Match"
        base={home}
        tabs={tabs.map(({ path, label, Count }) => ({ path, label, badge: Count && <Count feed={feed} /> }))}
      />
      <MatchBanners feed={feed} />
      <Suspense fallback={<Loading />}>
        <View feed={feed} />
      </Suspense>
    </Page>
  );
}

function Actions({ match }: { match: Match }) {
  const navigate = useNavigate();
  const administrator = useIsAdministrator();
  const { experienceId, versionId, tickRate, simulatedPlayers: players, map } = match;
  async function runAgain() {
    const body = { experienceId, versionId, tickRate, players, map };
    await navigate(matchLink(await bodyOf(api.POST("/api/v1/matches", { body }))));
  }
  return (
    <>
      <Link className="button" to={editorLink(experienceId, { version: versionId, match: match.id })}>
        <Code />
        Edit
      </Link>
      {administrator && isLive(match) && match.script === "running" && (
        <ReasonDialog
          destructive
          verb="Disable"
          subject="this match's script"
          onConfirm={(body) => api.POST("/api/v1/admin/matches/{id}/disable", { ...byId(match.id), body })}
        >
          The match plays on without it.
        </ReasonDialog>
      )}
      {isLive(match) ? (
        <ActionButton kind="danger" icon={Square} action={() => api.POST("/api/v1/matches/{id}/stop", byId(match.id))}>
          Stop
        </ActionButton>
      ) : (
        <>
          <FormDialog
            title="Delete this match?"
            opener={{ icon: Trash2, children: "Delete" }}
            submitLabel="Delete"
            destructive
            onSubmit={async () => {
              await api.DELETE("/api/v1/matches/{id}", byId(match.id));
              await navigate(`/experiences/${experienceId}`);
            }}
          >
            <p>Its log and its recording go with it.</p>
          </FormDialog>
          {!match.qualifying && (
            <ActionButton kind="primary" icon={RotateCw} action={runAgain}>
              Run again
            </ActionButton>
          )}
        </>
      )}
    </>
  );
}
