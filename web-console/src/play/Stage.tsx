import { Flag } from "lucide-react";
import { useEffect, useState } from "react";
import { api, byId, refusalOf } from "../api/client";
import { EaselStage } from "../easel/EaselStage";
import type { EaselItem } from "../easel/sprites";
import { ResumingSocket } from "../live/ResumingSocket";
import { type Frame, Scene, type SendAction } from "../live/Scene";
import type { Match } from "../matches/MatchFeed";
import { Empty, Loading } from "../ui/States";
import { useSearchParam } from "../ui/useSearchParam";
import type { WorldItem } from "../world/items";
import { WorldStage } from "../world/WorldStage";
import { type Admission, usePlay } from "./usePlay";
import "./stage.css";

interface StageProps {
  profile: Match["profile"];
  scene: Scene;
  user: string;
  send?: SendAction;
  onChooseUser?: (user: string) => void;
}

export function Stage({ profile, scene, ...rest }: StageProps) {
  return profile === "easel" ? (
    <EaselStage scene={scene as Scene<EaselItem>} send={rest.send} />
  ) : (
    <WorldStage scene={scene as Scene<WorldItem>} {...rest} />
  );
}

export function PlayedStage({ matchId, admission }: { matchId: string; admission: Admission }) {
  const { scene, welcome, endReason, send } = usePlay(matchId, admission);
  if (endReason) return <Empty icon={Flag} title={endReason} />;
  return welcome ? <Stage profile={welcome.profile} scene={scene} user={welcome.user} send={send} /> : <Loading />;
}

/** The match as everyone sees it, or as the player named by the address's `as` does. */
export function WatchedStage({ match: { id, profile } }: { match: Match }) {
  const [scene] = useState(() => new Scene());
  const [user, setUser] = useSearchParam("as");
  useEffect(() => {
    const socket = new ResumingSocket<Frame | { type: "state" }>({
      path: () =>
        `/api/v1/matches/${id}/stream?${new URLSearchParams({ topics: "frames", ...(user && { as: user }) })}`,
      onMessage: (message) => message.type === "frame" && scene.apply(message),
      diagnose: () => refusalOf(api.GET("/api/v1/matches/{id}", byId(id))),
    });
    return () => socket.close();
  }, [id, user, scene]);
  return <Stage profile={profile} scene={scene} user={user} onChooseUser={setUser} />;
}
