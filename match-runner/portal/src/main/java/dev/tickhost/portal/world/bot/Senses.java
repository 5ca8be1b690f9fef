package dev.tickhost.portal.world.bot;

import dev.tickhost.portal.world.entity.WorldContext;
import dev.tickhost.portal.world.input.Interactions;
import dev.tickhost.portal.world.soldier.Roster;
import dev.tickhost.portal.world.spawn.SpawnPlaces;
import dev.tickhost.portal.world.vehicle.Vehicles;
import java.util.SplittableRandom;

/** What every mind in a match can see and do. */
public record Senses(
        WorldContext world,
        Roster roster,
        Interactions interactions,
        Vehicles vehicles,
        SpawnPlaces places,
        Cover cover,
        SplittableRandom random) {

    double between(double least, double most) {
        return least + (most - least) * random.nextDouble();
    }

    boolean chance(double probability) {
        return random.nextDouble() < probability;
    }
}
