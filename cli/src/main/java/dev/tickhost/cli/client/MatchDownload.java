package dev.tickhost.cli.client;

import dev.tickhost.cli.simulate.RecordingFile;
import picocli.CommandLine.Mixin;
import tools.jackson.databind.JsonNode;

/** Fetches a hosted match from the server that the user is logged in to. */
public final class MatchDownload {
    @Mixin
    LoginFile login;

    public static boolean isId(String text) {
        return Server.ID.matcher(text).matches();
    }

    public byte[] recordingWithPackage(String matchId) {
        Server server = login.connect();
        JsonNode match = server.get("/matches/" + matchId);
        String version = "/experiences/" + match.path("experienceId").asString() + "/versions/"
                + match.path("versionId").asString();
        return RecordingFile.standingAlone(
                server.download("/matches/" + matchId + "/recording"), server.download(version + "/package"));
    }
}
