package dev.tickhost.portal.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The web editor's choices for an experience.
 *
 * @param mapName the game's name for the map, such as {@code Tungsten}; empty if unknown
 * @param mutators by name, then by team number; key 0 holds a value given for every team. True is 1 and false is 0
 * @param teams the teams that take players, by rising number; empty if the experience does not say
 */
public record MatchSettings(String mapName, Map<String, Map<Integer, Double>> mutators, List<TeamSlots> teams) {
    public static final MatchSettings DEFAULTS = new MatchSettings("", Map.of(), List.of());
    public static final int MAX_TEAMS = 128;

    /** How many players and how many of the game's own bots a team takes. */
    public record TeamSlots(int team, int humans, int bots) {}

    /**
     * Takes an export's {@code mutators} and {@code teamComposition} as plain maps, lists, numbers and booleans.
     *
     * @throws IllegalArgumentException naming the entry that is malformed
     */
    public static MatchSettings of(String mapName, Map<String, ?> mutators, List<?> teamComposition) {
        Map<String, Map<Integer, Double>> values = new HashMap<>();
        mutators.forEach((name, value) -> values.put(name, byTeam(name, value)));
        SortedMap<Integer, TeamSlots> teams = new TreeMap<>();
        for (Object entry : teamComposition) {
            TeamSlots slots = slots(entry);
            teams.put(slots.team(), slots);
        }
        return new MatchSettings(plainMapName(mapName), Map.copyOf(values), List.copyOf(teams.values()));
    }

    /** A mutator's value for a team, or for the whole match with team 0. */
    public double number(String mutator, int team, double otherwise) {
        Map<Integer, Double> values = mutators.getOrDefault(mutator, Map.of());
        return values.getOrDefault(team, values.getOrDefault(0, otherwise));
    }

    public boolean flag(String mutator, int team, boolean otherwise) {
        return number(mutator, team, otherwise ? 1 : 0) != 0;
    }

    /** Turns {@code MP_Tungsten-ModBuilderCustom0} into {@code Tungsten}, and {@code MP_Portal_Sand} into {@code Sand}. */
    static String plainMapName(String name) {
        int start = name.startsWith("MP_") ? 3 : 0;
        int end = start;
        while (end < name.length() && name.charAt(end) != '-' && name.charAt(end) != '.') {
            end++;
        }
        return name.substring(start, end).replace("Portal_", "").replace("_Portal", "");
    }

    private static Map<Integer, Double> byTeam(String name, @Nullable Object value) {
        Map<Integer, Double> values = new HashMap<>();
        if (value instanceof List<?> pairs) {
            for (Object entry : pairs) {
                if (!(entry instanceof List<?> pair && pair.size() == 2 && pair.get(0) instanceof Number index)) {
                    throw new IllegalArgumentException(
                            "The mutator " + name + " must be one value or a list of [team index, value] pairs");
                }
                putIfNumeric(values, index.intValue() + 1, pair.get(1));
            }
        } else {
            putIfNumeric(values, 0, value);
        }
        return Map.copyOf(values);
    }

    private static void putIfNumeric(Map<Integer, Double> values, int team, @Nullable Object value) {
        if (value instanceof Boolean flag) {
            values.put(team, flag ? 1.0 : 0.0);
        } else if (value instanceof Number number && Double.isFinite(number.doubleValue())) {
            values.put(team, number.doubleValue());
        }
    }

    private static TeamSlots slots(@Nullable Object entry) {
        if (entry instanceof List<?> pair
                && pair.size() == 2
                && pair.get(0) instanceof Number team
                && team.intValue() >= 1
                && team.intValue() <= MAX_TEAMS
                && pair.get(1) instanceof Map<?, ?> sizes) {
            return new TeamSlots(team.intValue(), count(sizes.get("humanCapacity")), count(sizes.get("aiCapacity")));
        }
        throw new IllegalArgumentException("Each entry of teamComposition must be [team number from 1 to " + MAX_TEAMS
                + ", {\"humanCapacity\": n}]");
    }

    private static int count(@Nullable Object value) {
        return value instanceof Number number ? Math.max(0, number.intValue()) : 0;
    }
}
