package dev.tickhost.protocol;

/**
 * A runner's size, and what is left of it. The runner counts each match at what it measures, or at the match's
 * reservation where that is more. 1,000 millicores are one core.
 */
public record Capacity(
        int millicores, long memoryBytes, int matches, int spareMillicores, long spareMemoryBytes, int spareMatches) {

    /** The used share, from 0 to 1, of whichever resource is scarcest. */
    public double load() {
        double cpu = (double) spareMillicores / Math.max(1, millicores);
        double memory = (double) spareMemoryBytes / Math.max(1, memoryBytes);
        double slots = (double) spareMatches / Math.max(1, matches);
        return Math.clamp(1 - Math.min(cpu, Math.min(memory, slots)), 0, 1);
    }
}
