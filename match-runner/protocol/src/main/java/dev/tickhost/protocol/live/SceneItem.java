package dev.tickhost.protocol.live;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One thing to draw.
 *
 * @param audience the users who may see it, or null for everyone
 * @param json a JSON value whose meaning is the profile's
 */
public record SceneItem(String key, @Nullable List<String> audience, String json) {
    /** In an audience, stands for the match's creator and administrators as they watch. No player has this name. */
    public static final String OWNER = "";

    public boolean isVisibleTo(@Nullable String user) {
        return audience == null || (user != null && audience.contains(user));
    }
}
