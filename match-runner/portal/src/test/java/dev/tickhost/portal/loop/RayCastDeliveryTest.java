package dev.tickhost.portal.loop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickhost.portal.PortalMatch;
import org.junit.jupiter.api.Test;

class RayCastDeliveryTest {
    private static PortalMatch casting(String act, String onMiss) {
        return EventDeliveryTest.actingAtTick100("""
                const cast = (...player) => mod.RayCast(...player, mod.CreateVector(0, 900, 0), mod.CreateVector(0, 901, 0));
                function act(ann, bob) { %s }
                export function OnRayCastMissed(player) {
                  const [ann, bob] = players;
                  console.log(mod.GetObjId(player));
                  %s
                }""".formatted(act, onMiss));
    }

    @Test
    void eachPlayerAndTheGlobalCastHaveASlotAndResultsKeepTheirOrder() {
        try (var match = casting("cast(bob); cast(); cast(ann);", "")) {
            assertThat(match.step(102).timeline()).containsExactly("100 post 1", "100 post -1", "100 post 0");
        }
    }

    @Test
    void theFirstCastIntoASlotWinsAndTheRestAreDroppedWithOneWarning() {
        try (var match = casting("cast(ann); cast(ann); cast(); cast(); cast(ann);", "")) {
            assertThat(match.step(102).timeline()).containsExactly("100 post 0", "100 post -1");
            assertThat(match.errors()).isEmpty();
            assertThat(match.warnings()).singleElement().asString().contains("RayCast");
        }
    }

    @Test
    void aSlotIsTakenForBothStagesOfItsTick() {
        try (var match = casting("cast(ann);", "cast(ann);")) {
            assertThat(match.step(105).timeline()).containsExactly("100 post 0");
        }
    }

    @Test
    void aCastInPostUpdateIntoAnotherSlotIsAnsweredInTheNextPreUpdate() {
        try (var match = casting("cast(ann);", "if (mod.Equals(player, ann)) cast(bob);")) {
            assertThat(match.step(105).timeline()).containsExactly("100 post 0", "101 pre 1");
        }
    }

    @Test
    void aSlotIsFreeAgainInTheNextTick() {
        try (var match = casting("cast(ann); mod.Wait(0).then(() => cast(ann));", "")) {
            assertThat(match.step(105).timeline()).containsExactly("100 post 0", "101 post 0");
        }
    }

    @Test
    void deadUndeployedAndInvalidPlayersGetNoResult() {
        try (var match =
                casting("mod.Kill(ann); mod.UndeployPlayer(bob); cast(ann); cast(bob); cast(mod.GetPlayer(9));", "")) {
            assertThat(match.step(105).printed()).isEmpty();
            assertThat(match.errors()).isEmpty();
        }
    }

    @Test
    void aHitComesWithItsPointAndNormal() {
        try (var match = EventDeliveryTest.actingAtTick100("""
                function act() { mod.RayCast(mod.CreateVector(0.1, 50, 0), mod.CreateVector(0.1, -50, 0)); }
                export function OnRayCastHit(player, point, normal) {
                  console.log(mod.GetObjId(player), mod.XComponentOf(point), mod.YComponentOf(normal));
                }""")) {
            assertThat(match.step(100).timeline()).containsExactly("100 post -1 0.10000000149011612 1");
        }
    }
}
