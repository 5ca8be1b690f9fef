package dev.tickhost.protocol.live;

import java.util.List;

/**
 * The difference between two states of a match's scene.
 *
 * @param reset forget the old scene first: {@code changed} is the whole of the new one
 */
public record Frame(long tick, boolean reset, List<SceneItem> changed, List<String> removed) implements LiveMessage {}
